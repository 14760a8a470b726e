#include "ui/pages/shelf.h"

#include "ui/game_ui.h"
#include "ui/pages/home_page.h"
#include "ui/storage/score_book.h"

#include <QComboBox>
#include <QGridLayout>

namespace jobhunt::ui {
namespace {

// A full row fits the smallest window.
constexpr int kCardsOnAShelf = 5;
} // namespace
std::optional<Note> bestOf(const Services& services, const Options& options) {
    const GameUi& game = services.uis[options.game];
    std::vector<ScoreEntry> entries = services.scores.folder().table(options);
    std::erase_if(entries, [&](const ScoreEntry& entry) {
        return !options.snake.empty() && entry.options.snake != options.snake;
    });
    if (entries.empty())
        return std::nullopt;
    if (const std::optional<QString> tally = game.tally(options, entries))
        return Note{*tally, Note::Tone::Record};
    if (!game.isWorthBeating(entries.front()))
        return std::nullopt;
    return Note{Shelf::tr("Best: %1").arg(game.inWords(entries.front())), Note::Tone::Record};
}

Shelf::Shelf(HomePage& home, const QString& title, const QString& about, Card::Shape shape)
    : QWidget(home.widget()), home_(home), shape_(shape), heading_(new QHBoxLayout), boxes_(new QHBoxLayout),
      cards_(new QGridLayout) {
    setAccessibleName(title);
    setAccessibleDescription(about);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    heading_->setSpacing(12);
    heading_->addWidget(newLabel(title, Type::Heading));
    heading_->addWidget(newParagraph(about, Type::Muted, Qt::AlignLeft | Qt::AlignVCenter), 1);
    cards_->setSpacing(8);
    boxes_->addStretch();
    column->addLayout(heading_);
    column->addLayout(boxes_);
    column->addLayout(cards_, 1);
    column->addStretch(shape == Card::Shape::Tall ? 1 : 0);
}

const Settings& Shelf::settings() const {
    return home_.settings();
}

void Shelf::addToHeading(QWidget* control) {
    heading_->addWidget(control);
}

void Shelf::addBox(const QString& name, const QString& title, const QStringList& texts, int current,
                   const std::function<void(Settings&, int)>& change) {
    auto* box = new QComboBox(this);
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->addItems(texts);
    box->setCurrentIndex(current);
    connect(box, &QComboBox::currentIndexChanged, this, [this, change](int index) {
        emit home_.settingChosen([&](Settings& changed) { change(changed, index); });
    });
    boxes_->insertWidget(boxes_->count() - 1, newLabel(title));
    boxes_->insertWidget(boxes_->count() - 1, box);
    boxes_->insertSpacing(boxes_->count() - 1, 12);
}

void Shelf::addLevelBox(GameKind game) {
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
    addBox(QString::fromStdString("level-" + wordFor(game)), tr("Level"), texts,
           static_cast<int>(std::ranges::find(levels, settings().levelOf(game)) - levels.begin()),
           [game, levels](Settings& changed, int index) { changed.levels[game] = levels.at(index); });
}

void Shelf::addRemark(const std::function<QString()>& text) {
    QLabel* remark = newParagraph(text(), Type::Muted, Qt::AlignLeft);
    remark->setObjectName("remark");
    static_cast<QBoxLayout*>(layout())->insertWidget(2, remark);
    connect(&home_, &HomePage::settingsChanged, remark, [remark, text] { remark->setText(text()); });
}

Card* Shelf::addCard(const std::string& name, const Card::Content& content,
                     const std::function<void()>& action) {
    auto* card = new Card(content, shape_);
    card->setObjectName(QString::fromStdString(name));
    connect(card, &Card::clicked, this, action);
    const int index = cards_->count();
    cards_->addWidget(card, index / kCardsOnAShelf, index % kCardsOnAShelf);
    if (index == 0)
        setFocusProxy(card);
    return card;
}

void Shelf::addGame(const std::string& name, const Card::Content& content, GameKind game,
                    const Change& change) {
    const auto options = [this, game, change] {
        Settings changed = settings();
        change(changed);
        return changed.optionsFor(game, [&](Options& wanted) { wanted.snake = changed.snake.toStdString(); });
    };
    Card* card = addCard(name, content, [this, change, options] {
        emit home_.settingChosen(change);
        emit home_.playWanted(options());
    });
    const auto show = [this, card, content, options] {
        Card::Content shown = content;
        if (const std::optional<Note> best = bestOf(home_.services(), options()))
            shown.notes.push_back(*best);
        card->display(shown);
    };
    connect(&home_.services().scores, &ScoreBook::changed, card, show);
    connect(&home_, &HomePage::settingsChanged, card, show);
    show();

    Settings changed = settings();
    change(changed);
    if (changed.levelOf(game) == settings().levelOf(game) && changed.opponent == settings().opponent &&
        changed.snake == settings().snake)
        setFocusProxy(card);
}

} // namespace jobhunt::ui
