#include "ui/snake/texts/rivals_texts.h"

#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"

#include <QObject>

namespace jobhunt::ui {

QString computerName(Driver level, int seat) {
    const QStringList names = level == Driver::Easy     ? QObject::tr("Noodle,Button,Pretzel").split(',')
                              : level == Driver::Medium ? QObject::tr("Hazel,Ziggy,Maple").split(',')
                                                        : QObject::tr("Fang,Onyx,Blaze").split(',');
    return names.value((seat + names.size() - 1) % names.size());
}

QString shortSeatName(const snake::Match& match, int seat) {
    const Driver driver = match.seats()[seat].driver;
    return driver == Driver::Human ? QObject::tr("Player %1").arg(seat + 1) : computerName(driver, seat);
}

QString seatName(const snake::Match& match, int seat) {
    const Driver driver = match.seats()[seat].driver;
    const QString name = shortSeatName(match, seat);
    const Level level = driver == Driver::Easy     ? Level::Easy
                        : driver == Driver::Medium ? Level::Medium
                                                   : Level::Hard;
    return driver == Driver::Human ? name : name + " (" + nameOf(level) + ')';
}

QString standingOf(const snake::Match& match, int seat) {
    return match.countsPoints() ? QString::number(match.seats()[seat].points)
                                : shortened(match.players()[seat].score().text());
}

QString stakeOf(const snake::Match& match) {
    return match.countsPoints()
               ? translated(
                     Message::tr("This round gives %n match point(s) for each rival who earns less in it.",
                                 nullptr, match.stake()))
               : QString();
}

QString newsOf(const snake::Match& match, const snake::Event& event) {
    const QString who = seatName(match, event.seat);
    const QString card = event.card.empty() ? QString() : nameOfChoice(match.catalogue(), event.card);
    if (event.failure)
        return sentence(*event.failure);
    if (event.loss)
        return who + ": " + nameOf(*event.loss) + ". " +
               (card.isEmpty() ? QString() : QObject::tr("She loses %1.").arg(card));
    if (event.kind == snake::Event::Kind::Drafted)
        return card.isEmpty() ? QObject::tr("%1 takes no card.").arg(who)
                              : QObject::tr("%1 takes %2.").arg(who, card);
    return event.act ? who + ": " + textOf(*event.act) + '.' : QString();
}

QString standingsOf(const snake::Match& match) {
    QStringList scores;
    for (int seat = 0; seat < match.seatCount(); ++seat)
        scores << seatName(match, seat) + ": " + standingOf(match, seat) +
                      (match.countsPoints() ? QString(" (+%1)").arg(match.seats()[seat].roundPoints)
                                            : QString());
    return scores.replaceInStrings(" ", "\u00A0").join(" · "); // A line never ends within a seat.
}

QString cardsOf(const snake::Match& match, int seat) {
    QStringList names;
    for (const snake::Cv::Card& card : match.players()[seat].cv().cards)
        names << nameOfChoice(match.catalogue(), card.id);
    return names.isEmpty() ? QString()
                           : QObject::tr("%1 holds: %2.").arg(seatName(match, seat), names.join(", "));
}

QString verdictOf(const snake::Match& match) {
    QStringList names;
    for (const int seat : match.leaders())
        names << seatName(match, seat);
    return (names.size() == 1 ? QObject::tr("%1 wins!") : QObject::tr("A tie: %1")).arg(names.join(", "));
}

} // namespace jobhunt::ui
