#include "ui/pages/home_page.h"

#include "core/record.h"
#include "core/snake/catalogue.h"
#include "ui/settings/settings.h"
#include "ui/snake/portrait.h"
#include "ui/snake/snake_texts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>

namespace jobhunt::ui {
namespace {

constexpr int kCardsInARow = 4;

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

QString progressOf(const Record& record) {
    const auto figure = [&](const char* name) { return std::get<std::int64_t>(record.result.at(name)); };
    if (record.options.game == GameKind::Snake)
        return QObject::tr("Round %1").arg(figure("round"));
    if (record.options.game == GameKind::Quest)
        return QObject::tr("Points: %1").arg(figure("points"));
    return QObject::tr("Gems: %1 to %2").arg(figure("gems_1")).arg(figure("gems_2"));
}

} // namespace

HomePage::HomePage(const Services& services, const std::vector<Record>& waiting)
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

void HomePage::addWaiting(const std::vector<Record>& waiting) {
    if (waiting.empty())
        return;
    auto* row = new QHBoxLayout;
    column_->addLayout(row);
    for (const Record& record : waiting) {
        const GameKind game = record.options.game;
        auto* button = newButton(tr("Continue: %1").arg(nameOf(game)) + '\n' + progressOf(record), this,
                                 [this, game] { emit continueWanted(game); });
        button->setObjectName(QString::fromStdString("continue-" + wordFor(game)));
        row->addWidget(button);
        firstToContinue_ = firstToContinue_ ? firstToContinue_ : button;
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
        const auto species = services_.catalogue.hatch(id);
        const snake::Traits traits = snake::Traits::of(*species);
        const QStringList details =
            QStringList{tr("Length: %1").arg(species->startLength())} + changesBetween({}, traits);
        auto* card = new Card({portraitOf(id, species->startLength()), nameOf(species->label()),
                               QObject::tr("Points %1").arg(times(traits.multiplier)), details.join('\n')});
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
    if (firstToContinue_)
        firstToContinue_->setFocus();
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
