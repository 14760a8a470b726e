#include "ui/snake/solo/top_bar.h"

#include "ui/snake/cv/chain_view.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/drawing/snake_drawing.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/widgets/controls.h"

namespace jobhunt::ui {

Face::Mood moodIn(const snake::Game& game) {
    const snake::Ladder* ladder = asLadder(game);
    if (game.loss())
        return game.player().crash() ? Face::Mood::Dazed : Face::Mood::Tired;
    if (game.status() == snake::Status::Playing && game.stamina() < kLowStamina * game.rules().fullStamina)
        return Face::Mood::Tired;
    return game.status() != snake::Status::Playing || (ladder && ladder->earned() >= ladder->salary())
               ? Face::Mood::Happy
               : Face::Mood::Keen;
}

TopBar::TopBar(const QString& mode)
    : portrait_(new PictureBox(4.2)), place_(newLabel(mode, Type::Heading)),
      round_(newLabel({}, Type::Muted)), points_(newLabel({}, Type::Heading)),
      aim_(newLabel({}, Type::Muted)), bar_(new Meter("points", Meter::Shape::Bar)),
      offers_(new Meter("offers", Meter::Shape::Pips)), streak_(newLabel({}, Type::Muted)) {
    points_->setObjectName("score");
    aim_->setObjectName("aim");
    aim_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    aim_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    keepSize(*bar_, 0, 1.1);
    keepSize(*offers_, 8.5);

    QBoxLayout* figures = newBox(kRow, {points_});
    figures->addWidget(aim_, 1);
    QBoxLayout* money = newBox(kColumn, {nullptr, bar_, nullptr});
    money->insertLayout(1, figures);
    QBoxLayout* row = newBox(kRow, {portrait_}, this);
    for (QBoxLayout* column :
         {newBox(kColumn, {nullptr, place_, round_, nullptr}), money, newBox(kColumn, {offers_, streak_})}) {
        column->setSpacing(1);
        row->addLayout(column, column == money ? 1 : 0);
    }
    row->insertSpacing(2, 20);
    row->insertSpacing(4, 8);
}

void TopBar::display(const snake::Game& game) {
    const snake::Ladder* ladder = asLadder(game);
    const int wanted = game.rules().offersPerRound;
    offers_->display({std::min(game.offers(), wanted), wanted},
                     tr("Offers: %1 of %2").arg(game.offers()).arg(wanted));
    round_->setText(ladder && game.round() <= ladder->rules().lastRound
                        ? tr("Round %1 of %2").arg(game.round()).arg(ladder->rules().lastRound)
                        : tr("Round %1").arg(game.round()));
    if (ladder)
        place_->setText(placeIn(*ladder, game.round()));
    setWords(*streak_, ladder ? tr("Streak %1").arg(times(ladder->streakBonus())) : QString());
    showFace(game);
    showPoints(game);
}

void TopBar::showFace(const snake::Game& game) {
    if (const std::pair face(jobIn(game), moodIn(game)); std::exchange(face_, face) != face)
        portrait_->setPicture(portraitOf(lookIn(game, game.cv().species), face.second));
}

void TopBar::showPoints(const snake::Game& game) {
    const snake::Ladder* ladder = asLadder(game);
    const snake::Score& points = ladder ? ladder->earned() : game.score();
    const std::optional<snake::Score> aim = ladder ? ladder->salary() : best_;
    const bool overtime = ladder && ladder->overtime();
    const QString name = overtime ? tr("Overtime to %1") : ladder ? tr("Salary %1") : tr("Best %1");
    points_->setText(shortened(points.text()));
    setWords(*aim_,
             !aim                         ? tr("Offers this round")
             : !ladder && beatsBest(game) ? tr("New best!")
                                          : name.arg(shortened(aim->text())),
             overtime ? QPalette::BrightText : QPalette::PlaceholderText);
    const QString inAll = tr("Earned in all: %1").arg(QString::fromStdString(game.score().text()));
    // With no best to beat, the bar shows how far the round has come.
    bar_->display(aim ? salaryReading(points, *aim)
                      : Meter::Reading{game.offers(), game.rules().offersPerRound, kMint},
                  ladder ? outOf(tr("Salary: %1 of %2"), points, *aim) + ". " + inAll : inAll);
}

} // namespace jobhunt::ui
