#include "ui/snake/texts/rivals_texts.h"

#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"

#include <QObject>

namespace jobhunt::ui {

QString seatName(const snake::Match& match, int seat) {
    switch (match.seats()[seat].driver) {
    case Driver::Human: return QObject::tr("Player %1").arg(seat + 1);
    case Driver::Easy: return QObject::tr("Easy %1").arg(seat + 1);
    case Driver::Medium: return QObject::tr("Medium %1").arg(seat + 1);
    case Driver::Hard: return QObject::tr("Hard %1").arg(seat + 1);
    }
    return {};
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
        scores << seatName(match, seat) + ": " + shortened(match.players()[seat].score().text());
    return scores.join(" · ");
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
