#include "ui/editor/editor_page.h"

#include "ui/editor/check_list.h"
#include "ui/editor/draft.h"
#include "ui/editor/drafts.h"
#include "ui/game_ui.h"
#include "ui/look/art.h"
#include "ui/look/theme.h"
#include "ui/settings/settings.h"
#include "ui/storage/loading.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/prompts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

namespace jobhunt::ui {
namespace {

constexpr int kLeastSide = 3;

QString nameOfKey(const QKeySequence& key) {
    return key.toString(QKeySequence::NativeText);
}

/// The squares of a board file, even if they break the game's rules. Throws Error.
Sketch sketchIn(const std::string& text, GameKind game, const Services& services) {
    const std::shared_ptr<const BoardKit> kit = services.uis[game].boardKit();
    const BoardFile file = BoardFile::read(text, kit->symbols());
    if (!kit->faultsIn(file, {game}).empty())
        return sketchOf(file);
    // A game may read more than the squares, such as a list of Quest's rewards.
    return sketchOf(BoardFile::ofRows(newRecordOnBoard({game}, text, services.games).board, kit->symbols()));
}

} // namespace

EditorPage::EditorPage(const Services& services, GameKind game)
    : services_(services), game_(game), games_(new QComboBox), modes_(new QComboBox),
      brushList_(new QListWidget), width_(new NumberBox), height_(new NumberBox), canvas_(new Canvas),
      checks_(new CheckList(services)), legend_(new Legend(3)) {
    setAccessibleName(tr("Board editor"));
    legend_->setKeys({tr("Paint") + ": " + tr("Click") + ", " + nameOfKey(Qt::Key_Space) + ", Shift+←↑↓→",
                      tr("Erase") + ": " + tr("Right click") + ", " + nameOfKey(Qt::Key_Delete),
                      tr("Play, and come back") + ": " + nameOfKey(kTryKey)});
    keepSize(*checks_, 0, 4.8);
    for (QWidget* list : std::initializer_list<QWidget*>{games_, modes_, brushList_})
        keepSize(*list, 14);
    brushList_->setIconSize(QSize(2, 2) * emOf(font()));

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(10, 6, 10, 2);
    layout->addLayout(newToolBar());
    auto* middle = new QHBoxLayout;
    layout->addLayout(middle, 1);
    middle->addLayout(newSideBar());
    auto* board = new QVBoxLayout;
    middle->addLayout(board, 1);
    board->addWidget(canvas_, 1);
    board->addWidget(checks_);
    layout->addWidget(legend_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(canvas_);

    connect(canvas_, &Canvas::touched, this, &EditorPage::paintAtCursor);
    connect(canvas_, &Canvas::typed, this, [this](QChar key) {
        if (const auto brush = std::ranges::find(brushes_, key, &Brush::key); brush != brushes_.end()) {
            brushList_->setCurrentRow(static_cast<int>(brush - brushes_.begin()));
            paintAtCursor(Canvas::Tool::Brush, false);
        }
    });
    connect(checks_, &CheckList::squareChosen, this, [this](Position square) {
        canvas_->moveCursorTo(square);
        canvas_->setFocus();
    });
    showGame(game);
}

WorkshopPage* EditorPage::make(const Services& services, const Session* inView) {
    return new EditorPage(services, inView ? inView->options().game
                                           : services.drafts.latest().value_or(services.uis.first()));
}

QLayout* EditorPage::newToolBar() {
    auto* bar = new QHBoxLayout;
    bar->setSpacing(4);
    const auto add = [&](const char* name, const QString& text, const char* shortcut, const QString& tip,
                         const std::function<void()>& action) {
        QPushButton* button = newButton(text, this, [this, action] {
            takeTypedSize();
            action();
        });
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus); // A click leaves the keys with the board.
        button->addAction(QString(), QKeySequence(shortcut), button, &QPushButton::click);
        setPlainToolTip(*button, tip);
        bar->addWidget(button);
        return button;
    };
    add("new", tr("Blank"), "Ctrl+N", tr("Start again from an empty board"),
        [this] { startFrom(kit_->blank()); });
    add("deal", tr("Deal"), "", tr("Start again from one of the game's own boards"),
        [this] { startFrom(kit_->dealt(options())); });
    add("open", tr("Open…"), "Ctrl+O", tr("Open a board file of any of the games"),
        [this] { askFileToOpen(this, [this](const QString& path) { open(path); }); });
    add("saveAs", tr("Save…"), "Ctrl+S", tr("Save the board as a text file"), [this] { askToSave(); });
    undo_ = add("undo", tr("Undo"), "Ctrl+Z", {}, [this] { draft_->history().undo(); });
    redo_ = add("redo", tr("Redo"), "Ctrl+Y", {}, [this] { draft_->history().redo(); });
    bar->addStretch();
    add("playBoard", tr("Play"), "", tr("Play on this board"), [this] { play(); });
    add("closeEditor", tr("Close"), "", tr("Leave the editor. Your boards stay as they are."),
        [this] { emit closeWanted(); });
    return bar;
}

QLayout* EditorPage::newSideBar() {
    auto* side = new QFormLayout;
    games_->setObjectName("game");
    games_->setAccessibleName(tr("Game"));
    for (const GameKind game : allOf<GameKind>())
        games_->addItem(services_.uis[game].name());
    connect(games_, &QComboBox::activated, this,
            [this](int index) { showGame(static_cast<GameKind>(index)); });
    side->addRow(games_);
    modes_->setObjectName("mode");
    connect(modes_, &QComboBox::activated, this, &EditorPage::showDraft);
    side->addRow(modes_);
    brushList_->setAccessibleName(tr("What to paint"));
    brushList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(brushList_, &QListWidget::currentRowChanged, this,
            [this] { legend_->say(brushInHand().name + ": " + brushInHand().tip); });
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(brushList_, chosen, canvas_, qOverload<>(&QWidget::setFocus));
    side->addRow(brushList_);
    side->addRow(tr("Width"), width_);
    side->addRow(tr("Height"), height_);
    side->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    width_->setObjectName("width");
    height_->setObjectName("height");
    for (QSpinBox* box : {width_, height_}) {
        box->setKeyboardTracking(false); // Or typing 30 would first cut the board down to 3.
        connect(box, &QSpinBox::valueChanged, this,
                [this] { draft_->resize({width_->value(), height_->value()}); });
    }
    return side;
}

// The pace or the size may have changed since the page was last in view.
void EditorPage::showEvent(QShowEvent*) {
    showDraft();
}

Options EditorPage::options() const {
    return services_.settings.optionsFor(game_, [this](Options& options) {
        if (typeOf(game_).takes("rules"))
            options.rules = static_cast<RuleSet>(modes_->currentIndex());
        if (typeOf(game_).takes("opponent"))
            options.opponent = static_cast<Opponent>(modes_->currentIndex());
    });
}

void EditorPage::listModes() {
    const bool hasRules = typeOf(game_).takes("rules");
    modes_->clear();
    modes_->addItems(hasRules ? namesOfAll<RuleSet>() : namesOfAll<Opponent>());
    modes_->setCurrentIndex(hasRules ? 0 : static_cast<int>(services_.settings.opponent));
    modes_->setAccessibleName(hasRules ? tr("Rules") : tr("Opponent"));
    setPlainToolTip(*modes_, modes_->accessibleName());
    modes_->setHidden(!hasRules && !typeOf(game_).takes("opponent"));
}

void EditorPage::listBrushes() {
    brushList_->clear();
    brushes_ = kit_->brushes();
    for (const Brush& brush : brushes_) {
        auto* item = new QListWidgetItem(
            iconOf(kit_->pictureOf(brush.symbols.front()), coloursOf(false).floorAlternate),
            QString("%1  ( %2 )").arg(brush.name, brush.key()), brushList_);
        item->setToolTip(plainToolTip(brush.tip + '\n' + tr("Typing %1 paints it.").arg(brush.key())));
        item->setData(Qt::AccessibleDescriptionRole, brush.tip);
    }
    brushList_->setCurrentRow(1);
}

const Brush& EditorPage::brushInHand() const {
    return brushes_.at(std::max(0, brushList_->currentRow()));
}

void EditorPage::takeTypedSize() {
    for (QSpinBox* box : {width_, height_})
        box->interpretText();
}

void EditorPage::showGame(GameKind game) {
    if (draft_)
        draft_->disconnect(this);
    game_ = game;
    games_->setCurrentIndex(static_cast<int>(game));
    kit_ = services_.uis[game].boardKit();
    draft_ = &services_.drafts.of(game, *kit_);
    connect(draft_, &Draft::changed, this, &EditorPage::showDraft);
    connect(draft_, &Draft::notKept, this, [this](const Message& why) {
        tell(this, tr("Not saved"),
             translated(why) + "\n\n" + tr("Save the board somewhere else, or it is lost when you quit."));
    });

    listModes();
    listBrushes();
    showDraft();
}

void EditorPage::showDraft() {
    const Sketch& sketch = draft_->sketch();
    const BoardSymbols symbols = kit_->symbols();
    const auto showSide = [&](QSpinBox* box, int Size::* side) {
        const QSignalBlocker quiet(box);
        box->setRange(std::min(kLeastSide, sketch.size().*side), symbols.largest.*side);
        box->setValue(sketch.size().*side);
        box->setEnabled(!symbols.fixedSize);
    };
    showSide(width_, &Size::width);
    showSide(height_, &Size::height);
    undo_->setEnabled(draft_->history().canUndo());
    redo_->setEnabled(draft_->history().canRedo());

    checks_->check(sketch, kit_, options());
    canvas_->display(sketch, kit_, checks_->faults());
}

void EditorPage::paintAtCursor(Canvas::Tool tool, bool dragged) {
    const Brush& eraser = brushes_.front();
    const Brush& brush = tool == Canvas::Tool::Eraser ? eraser : brushInHand();
    if (!dragged || brush.use == Brush::Use::Many)
        draft_->change(brush.painted(draft_->sketch(), canvas_->cursorSquare(), eraser.symbols.front()),
                       dragged);
}

void EditorPage::play() {
    takeTypedSize();
    try {
        if (!checks_->faults().empty())
            throw Error(checks_->faults().front().cause);
        emit trialWanted(
            newRecordOnBoard(options(), fileTextOf(draft_->sketch(), kit_->symbols()), services_.games));
    } catch (const Error& error) {
        legend_->say(tr("It cannot be played yet: %1.").arg(translated(error.message())), Legend::Tone::Bad);
    }
}

void EditorPage::replaceBoard(GameKind game, const Sketch& sketch, const QString& file) {
    if (game != game_)
        showGame(game);
    const auto replace = [this, sketch, file] { draft_->replace(sketch, file); };
    if (draft_->isUnsaved())
        confirm(this, tr("Replace the board?"), tr("This board has changes that are not saved."),
                {{tr("Save it first…"), [this, replace] { askToSave(replace); }}, {tr("Replace"), replace}});
    else
        replace();
}

void EditorPage::startFrom(const std::vector<std::string>& rows) {
    replaceBoard(game_, sketchOf(BoardFile::ofRows(rows, kit_->symbols())));
}

void EditorPage::open(const QString& path) {
    try {
        refuseStream(path);
        const std::string text = readBoardText(path);
        // A board that was saved half-made may hold nothing that tells its game.
        const GameKind likeliest = aboutFile(path, [&] { return gameOfBoard(text); });
        const GameKind game = typeOf(likeliest).likeness(text) > 0 ? likeliest : game_;
        replaceBoard(game, aboutFile(path, [&] { return sketchIn(text, game, services_); }), path);
    } catch (const Error& error) {
        tell(this, tr("The file cannot be opened"), translated(error.message()));
    }
}

void EditorPage::askToSave(const std::function<void()>& afterwards) {
    // What is saved is plain text, so a spreadsheet's file is not offered for it.
    const QString suggestion = draft_->file().endsWith(".txt")
                                   ? draft_->file()
                                   : QString::fromStdString(wordFor(game_)) + "-board.txt";
    askFileToSave(this, suggestion, [this, afterwards](const QString& path) {
        try {
            draft_->saveAs(path);
        } catch (const Error& error) {
            tell(this, tr("Not saved"), translated(error.message()));
            return;
        }
        legend_->say(tr("Saved as %1.").arg(QFileInfo(path).fileName()), Legend::Tone::Good);
        if (afterwards)
            afterwards();
    });
}

} // namespace jobhunt::ui
