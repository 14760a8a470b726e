#include "ui/snake/rivals/seat_plate.h"

#include "ui/snake/drawing/portrait.h"
#include "ui/snake/drawing/snake_drawing.h"
#include "ui/snake/texts/rivals_texts.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>

namespace jobhunt::ui {

SnakeLook lookInSeat(const snake::Match& match, int seat) {
    return SnakeLook::inSeat(seat, match.players()[seat].cv().species, match.seats()[seat].driver);
}

SeatPlate::SeatPlate(const snake::Match& match, int seat)
    : seat_(seat), portrait_(new PictureBox(3)), standing_(newLabel({}, Type::Title)),
      round_(newLabel({}, Type::Muted)), offers_(new Meter("offers", Meter::Shape::Pips)),
      stamina_(new Meter("stamina", Meter::Shape::Bar)) {
    setObjectName("seat-" + QString::number(seat + 1));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    keepSize(*stamina_, 0, 0.35);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 2, 8, 5);
    grid->setSpacing(1);
    grid->addWidget(portrait_, 0, 0, 3, 1);
    grid->addLayout(
        newBox(kRow, {newLabel(shortSeatName(match, seat), Type::Strong), nullptr, round_, nullptr}), 0, 1);
    grid->addWidget(offers_, 1, 1);
    grid->addWidget(stamina_, 2, 1);
    grid->addWidget(standing_, 0, 2, 3, 1);
    grid->setColumnStretch(1, 1);
}

void SeatPlate::display(const snake::Match& match) {
    const snake::Player& player = match.players()[seat_];
    const int stamina = static_cast<int>(std::ceil(player.stamina()));
    const bool tired = stamina < kLowStamina * match.rules().fullStamina;
    if (const Face::Mood mood = player.isOut() ? Face::Mood::Dazed
                                : tired        ? Face::Mood::Tired
                                               : Face::Mood::Keen;
        std::exchange(mood_, mood) != mood)
        portrait_->setPicture(portraitOf(lookInSeat(match, seat_), mood));
    standing_->setText(match.countsPoints() ? standingOf(match, seat_) : QString());
    round_->setText(compact((match.countsPoints() ? player.earnedInRound() : player.score()).text()));
    offers_->display({player.offers(), match.rules().offersPerRound},
                     tr("Offers: %1 of %2").arg(player.offers()).arg(match.rules().offersPerRound));
    stamina_->display(
        {stamina, match.rules().fullStamina, tired ? palette().color(QPalette::BrightText) : kMint},
        tr("Stamina: %1").arg(stamina));
    if (const QString words =
            (match.countsPoints() ? tr("%1: match points %2, this round %3")
                                        .arg(seatName(match, seat_), standing_->text(), round_->text())
                                  : seatName(match, seat_) + ": " + round_->text());
        words != accessibleName()) {
        setAccessibleName(words);
        setPlainToolTip(*this, words);
    }
}

QWidget* newPodium(const snake::Match& match) {
    auto* podium = new QWidget;
    auto* grid = new QGridLayout(podium);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    std::multimap<int, int> seatsByPlace;
    for (int seat = 0; seat < match.seatCount(); ++seat)
        seatsByPlace.emplace(match.placeOf(seat), seat);
    QStringList lines;
    for (int row = 0; const auto& [place, seat] : seatsByPlace) {
        const QString name = QString("%1. %2").arg(place).arg(seatName(match, seat));
        grid->addWidget(new PictureBox(2.6, portraitOf(lookInSeat(match, seat),
                                                       place == 1 ? Face::Mood::Happy : Face::Mood::Tired)),
                        row, 0);
        grid->addWidget(newLabel(name, place == 1 ? Type::Strong : Type::Plain), row, 1);
        grid->addWidget(newLabel(standingOf(match, seat), Type::Heading), row++, 2, Qt::AlignRight);
        lines << name + ": " + standingOf(match, seat);
    }
    podium->setAccessibleDescription(lines.join('\n'));
    return podium;
}

} // namespace jobhunt::ui
