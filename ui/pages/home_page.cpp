#include "ui/pages/home_page.h"

#include "core/snake/catalogue.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/snake/portrait.h"
#include "ui/snake/snake_texts.h"
#include "ui/storage/game_keeper.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>

namespace jobhunt::ui {
namespace {

constexpr int kCardsInARow = 4;
constexpr int kSavesInARow = 3;

class Banner : public QWidget {
public:
    explicit Banner(const QString& tagline) { setAccessibleDescription(tagline); }

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 52}; }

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
                   accessibleDescription(), std::max(13, qRound(side * 0.17)));
    }
};

} // namespace

HomePage::HomePage(const Services& services, const std::vector<SavedGame>& waiting)
    : services_(services), column_(new QVBoxLayout), species_(new QGridLayout) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Home"));
    setWidget(new QWidget);
    widget()->setLayout(column_);
    column_->setSpacing(8);
    addTitle();
    addWaiting(waiting);
    addSnakes();
    addTurnBased();
}

void HomePage::addTitle() {
    auto* banner = new Banner(tr("A new graduate chases job offers, against her falling stamina."));
    banner->setAccessibleName("JobHunt");
    column_->addWidget(banner, 3);
}

void HomePage::takeOver(const HomePage& old) {
    if (const QWidget* focused = old.focusWidget(); focused && !focused->objectName().isEmpty())
        firstFocus_ = findChild<QWidget*>(focused->objectName());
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
        QStringList lines{tr("Continue: %1").arg(nameOf(game)), progressOf(saved.record)};
        if (std::ranges::count(waiting, game, gameOf) > 1)
            lines << locale().toString(saved.played, QLocale::ShortFormat);
        auto* button =
            newButton(lines.join('\n'), this, [this, name = saved.name] { emit continueWanted(name); });
        setPlainToolTip(*button, descriptionOf(saved));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        const int number = ++added[game];
        button->setObjectName(
            QString::fromStdString("continue-" + wordFor(game) + (number > 1 ? std::to_string(number) : "")));
        grid->addWidget(button, index / kSavesInARow, index % kSavesInARow);
        if (index++ == 0)
            firstFocus_ = button;
    }
}

QBoxLayout* HomePage::addHeading(const QString& text) {
    auto* row = new QHBoxLayout;
    column_->addLayout(row);
    QLabel* heading = newLabel(text);
    heading->setObjectName("heading");
    row->addWidget(heading, 1);
    return row;
}

void HomePage::addSnakes() {
    QBoxLayout* heading = addHeading(tr("Pick your snake"));
    auto* group = new QButtonGroup(this);
    for (const RuleSet rules : allOf<RuleSet>()) {
        auto* button = new QPushButton(nameOf(rules));
        button->setObjectName(QString::fromStdString(wordFor(rules)));
        button->setToolTip(rules == RuleSet::Classic
                               ? tr("Decorations only multiply the score.")
                               : tr("More snakes and decorations, which trade score against comfort."));
        button->setCheckable(true);
        button->setAutoDefault(true);
        button->setChecked(rules == services_.settings.rules);
        group->addButton(button);
        heading->addWidget(button);
        lastRulesButton_ = button;
        connect(button, &QPushButton::clicked, this, [this, rules] {
            emit rulesChosen(rules);
            showSpecies(rules);
        });
    }
    column_->addLayout(species_, 8);
    showSpecies(services_.settings.rules);
}

void HomePage::showSpecies(RuleSet rules) {
    while (const QLayoutItem* item = species_->itemAt(0))
        delete item->widget();
    QWidget* previous = lastRulesButton_;
    for (int index = 0; const std::string& id : services_.catalogue.species(rules)) {
        const CardText text = speciesText(services_.catalogue, id);
        auto* card = new Card({portraitOf(id, services_.catalogue.hatch(id)->startLength()), text.name,
                               QObject::tr("Points %1").arg(text.factor), text.effects.join('\n')});
        card->setObjectName(QString::fromStdString(id));
        connect(card, &Card::clicked, this, [this, id] {
            Options options = services_.settings.optionsFor(GameKind::Snake);
            options.snake = id;
            emit playWanted(options);
        });
        species_->addWidget(card, index / kCardsInARow, index % kCardsInARow);
        setTabOrder(std::exchange(previous, card), card);
        ++index;
    }
}

void HomePage::addTurnBased() {
    QBoxLayout* heading = addHeading(tr("Or take your time"));
    auto* row = new QHBoxLayout;
    column_->addLayout(row, 4);
    const auto addCard = [&](GameKind game, const QString& picture, const QString& details) {
        auto* card = new Card({art(picture), nameOf(game), {}, details});
        card->setObjectName(QString::fromStdString(wordFor(game)));
        connect(card, &Card::clicked, this,
                [this, game] { emit playWanted(services_.settings.optionsFor(game)); });
        row->addWidget(card);
    };
    addCard(GameKind::Quest, "queen", tr("Break the right walls, and reach the queen with the most points."));
    addCard(GameKind::Gems, "gem", tr("Race a friend or the computer for the gems, in 15 turns each."));

    auto* opponent = new QComboBox;
    opponent->setObjectName("opponent");
    opponent->setAccessibleName(tr("Opponent in Gem Hunters"));
    opponent->setToolTip(opponent->accessibleName());
    opponent->addItems(namesOfAll<Opponent>());
    opponent->setCurrentIndex(static_cast<int>(services_.settings.opponent));
    connect(opponent, &QComboBox::currentIndexChanged, this,
            [this](int index) { emit opponentChosen(static_cast<Opponent>(index)); });
    heading->addWidget(newLabel(nameOf(GameKind::Gems) + ':'));
    heading->addWidget(opponent);
}

void HomePage::focusInEvent(QFocusEvent*) {
    if (firstFocus_)
        firstFocus_->setFocus();
    else if (auto* card = findChild<Card*>())
        card->setFocus();
}

void HomePage::resizeEvent(QResizeEvent* event) {
    const double zoom = zoomFor(size());
    const int side = std::max(16, qRound(width() - 800 * zoom) / 2);
    const int top = std::max(10, qRound(height() - 590 * zoom) / 2);
    column_->setContentsMargins(side, top, side, top);
    widget()->setFont(fontOf(qRound(13 * zoom)));
    for (QLabel* heading : findChildren<QLabel*>("heading"))
        heading->setFont(fontOf(qRound(17 * zoom), true));
    QScrollArea::resizeEvent(event);
}

} // namespace jobhunt::ui
