#include "ui/pages/home_page.h"

#include "ui/dates.h"
#include "ui/pages/today_row.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/storage/game_keeper.h"
#include "ui/storage/score_book.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QComboBox>
#include <QGridLayout>

namespace jobhunt::ui {
namespace {

constexpr int kSavesInARow = 3;

class Masthead : public QWidget {
public:
    explicit Masthead(const QString& tagline) { setAccessibleDescription(tagline); }

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 40}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const double side = std::min(1.0 * height(), width() / 7.5);
        const QRectF icon(0, (height() - side) / 2, side, side);
        drawArt(painter, icon, "jobhunt");
        const double left = 1.2 * side;
        painter.setPen(colours().text);
        drawFitted(painter, {left, icon.top(), width() - left, side * 0.62}, Qt::AlignVCenter, "JobHunt",
                   qRound(side * 0.52), true);
        painter.setPen(colours().muted);
        drawFitted(painter, {left, icon.top() + side * 0.6, width() - left, side * 0.36}, Qt::AlignVCenter,
                   accessibleDescription(), std::max(13, inTypeScale(side * 0.17)));
    }
};

} // namespace

HomePage::HomePage(const Services& services, const std::vector<SavedGame>& waiting, QSize room)
    : services_(services), column_(new QVBoxLayout), workshops_(new QHBoxLayout) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Home"));
    setWidget(new QWidget);
    widget()->setLayout(column_);
    column_->setSpacing(6);
    fitTo(room);
    addTitle();
    addWaiting(waiting);
    for (const GameKind game : allOf<GameKind>())
        services.uis[game].addTo(*this);
    auto* today = new TodayRow(services);
    connect(today, &TodayRow::playWanted, this, &HomePage::playWanted);
    column_->addWidget(today);
    prefer(findChild<Card*>());
    fitTo(room);
}

void HomePage::addTitle() {
    auto* masthead = new Masthead(tr("A new graduate chases job offers, against her falling stamina."));
    masthead->setAccessibleName("JobHunt");
    workshops_->addWidget(masthead, 1);
    column_->addLayout(workshops_, 3);
}

void HomePage::addWorkshop(const std::string& name, const QString& title, const QString& about,
                           const std::function<void()>& open) {
    QPushButton* button = newButton(title, this, open);
    button->setObjectName(QString::fromStdString(name));
    setPlainToolTip(*button, about);
    workshops_->addWidget(button);
}

void HomePage::takeOver(const HomePage& old) {
    const QString focused = old.focusWidget() ? old.focusWidget()->objectName() : QString();
    if (auto* twin = focused.isEmpty() ? nullptr : findChild<QWidget*>(focused))
        setFocusProxy(twin);
}

void HomePage::addWaiting(const std::vector<SavedGame>& waiting) {
    if (waiting.empty())
        return;
    auto* grid = new QGridLayout;
    column_->addLayout(grid);
    std::map<GameKind, int> added;
    const auto gameOf = [](const SavedGame& saved) { return saved.record.options.game; };
    for (int index = 0; const SavedGame& saved : waiting) {
        const GameKind game = gameOf(saved);
        QStringList lines{tr("Continue: %1").arg(services_.uis[game].name()),
                          services_.uis[game].progress(saved.record.result)};
        if (std::ranges::count(waiting, game, gameOf) > 1)
            lines << dateAndTimeText(saved.played);
        auto* button = newButton(lines.join(waiting.size() == 1 ? " · " : "\n"), this,
                                 [this, name = saved.name] { emit continueWanted(name); });
        setPlainToolTip(*button, descriptionOf(services_.uis, saved));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        const int number = ++added[game];
        button->setObjectName(
            QString::fromStdString("continue-" + wordFor(game) + (number > 1 ? std::to_string(number) : "")));
        grid->addWidget(button, index / kSavesInARow, index % kSavesInARow);
        prefer(button);
        ++index;
    }
}

void HomePage::addSection(const QString& heading, QLayout* line, QLayout* content, int stretch) {
    heading_ = new QHBoxLayout;
    column_->addLayout(heading_);
    QLabel* label = newLabel(heading);
    label->setObjectName("heading");
    heading_->addWidget(label, 1);
    column_->addLayout(line);
    column_->addLayout(content, stretch);
}

void HomePage::prefer(QWidget* card) {
    if (!focusProxy())
        setFocusProxy(card);
}

void HomePage::showBestOn(Card* card, const Card::Content& content, const std::function<Options()>& table) {
    const auto show = [this, card, content, table] {
        const Options options = table();
        const GameUi& game = services_.uis[options.game];
        std::vector<ScoreEntry> entries = services_.scores.folder().table(options);
        std::erase_if(entries, [&](const ScoreEntry& entry) {
            return !options.snake.empty() && entry.options.snake != options.snake;
        });
        Card::Content shown = content;
        if (const std::optional<QString> tally =
                entries.empty() ? std::nullopt : game.tally(options, entries))
            shown.notes.push_back({*tally, Note::Tone::Record});
        else if (!entries.empty() && game.isWorthBeating(entries.front()))
            shown.notes.push_back({tr("Best: %1").arg(game.inWords(entries.front())), Note::Tone::Record});
        card->display(shown);
    };
    connect(&services_.scores, &ScoreBook::changed, card, show);
    connect(this, &HomePage::settingChosen, card, show, Qt::QueuedConnection); // once the setting has changed
    show();
}

QComboBox* HomePage::newBox(const QString& name, const QString& title, const QStringList& texts, int current,
                            const std::function<void(Settings&, int)>& change) {
    auto* box = new QComboBox(widget());
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(title);
    box->addItems(texts);
    box->setCurrentIndex(current);
    connect(box, &QComboBox::currentIndexChanged, this, [this, name, change](int index) {
        emit settingChosen([&](Settings& changed) { change(changed, index); });
        for (QComboBox* twin : findChildren<QComboBox*>(name)) // Two games may show one setting.
            twin->setCurrentIndex(index);
    });
    return box;
}

void HomePage::setHeading(const QString& heading) {
    static_cast<QLabel*>(heading_->itemAt(0)->widget())->setText(heading);
}

void HomePage::addToHeading(QWidget* control) {
    heading_->addWidget(control);
}

void HomePage::addCard(GameKind game, const QString& picture, const QString& details) {
    if (!cards_) {
        cards_ = new QHBoxLayout;
        column_->addLayout(cards_, 5);
    }
    auto* card = new Card({});
    showBestOn(card, {art(picture), services_.uis[game].name(), {}, {{details}}},
               [this, game] { return settings().optionsFor(game); });
    card->setObjectName(QString::fromStdString(wordFor(game)));
    connect(card, &Card::clicked, this, [this, game] { emit playWanted(settings().optionsFor(game)); });
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    underCard_ = new QHBoxLayout;
    cards_->addLayout(column, 1);
    column->addWidget(card, 1);
    column->addLayout(underCard_);
    addToCard(newLevelBox(game));
}

void HomePage::addToCard(QWidget* control) {
    underCard_->addWidget(control, 1);
}

QComboBox* HomePage::newLevelBox(GameKind game) {
    std::vector<std::optional<Level>> levels;
    QStringList texts;
    for (const Level level : allOf<Level>()) {
        levels.emplace_back(level);
        texts << (boardTypeOf(game) ? tr("%1 puzzle").arg(nameOf(level)) : nameOf(level));
    }
    if (boardTypeOf(game)) {
        levels.emplace_back();
        texts << tr("Plain board");
    }
    return newBox(QString::fromStdString("level-" + wordFor(game)),
                  tr("Level of %1").arg(services_.uis[game].name()), texts,
                  static_cast<int>(std::ranges::find(levels, settings().levelOf(game)) - levels.begin()),
                  [game, levels](Settings& changed, int index) { changed.levels[game] = levels.at(index); });
}

void HomePage::resizeEvent(QResizeEvent* event) {
    fitTo(size());
    QScrollArea::resizeEvent(event);
}

void HomePage::fitTo(QSize room) {
    const double zoom = zoomFor(room);
    const int side = std::max(16, qRound(room.width() - 800 * zoom) / 2);
    const int top = std::max(4, qRound(room.height() - 640 * zoom) / 2);
    column_->setContentsMargins(side, top, side, top);
    widget()->setFont(fontOf(qRound(13 * zoom)));
    for (QLabel* heading : findChildren<QLabel*>("heading"))
        heading->setFont(fontOf(qRound(17 * zoom), true));
}

} // namespace jobhunt::ui
