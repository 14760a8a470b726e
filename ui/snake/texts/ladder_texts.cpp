#include "ui/snake/texts/ladder_texts.h"

#include "ui/snake/texts/multiplier_texts.h"
#include "ui/texts.h"

#include <QObject>

namespace jobhunt::ui {

QString workplaceName(int workplace) {
    return QStringList{QObject::tr("The campus"), QObject::tr("The start-up"), QObject::tr("The agency"),
                       QObject::tr("The head office")}
        .value(workplace - 1);
}

QString jobTitle(int workplace) {
    return QStringList{QObject::tr("Intern"), QObject::tr("Junior associate"), QObject::tr("Specialist"),
                       QObject::tr("Team lead"), QObject::tr("Director")}
        .value(workplace - 1);
}

QString jobTitle(const snake::Ladder& game) {
    constexpr int top = 5;
    return jobTitle(game.hired() ? top : game.itinerary().workplace(game.round()));
}

QString interviewOf(const snake::Ladder& game, int round) {
    const snake::Twist* twist = game.itinerary().interviewTwist(round);
    return twist ? QObject::tr("Interview in round %1: %2")
                       .arg(game.itinerary().interviewRound(round))
                       .arg(nameOf(twist->label()))
                 : QString();
}

QStringList briefingOf(const snake::Ladder& game) {
    const snake::Itinerary& plan = game.itinerary();
    const int round = game.round();
    if (game.twist())
        return {QObject::tr("Interview: %1").arg(nameOf(game.twist()->label())),
                descriptionOf(game.twist()->label())};
    if (!plan.enters(round))
        return {};
    QStringList lines{workplaceName(plan.workplace(round)),
                      QObject::tr("Earn %1 points here by the end of round %2")
                          .arg(shortened(plan.salary(round).text()))
                          .arg(plan.interviewRound(round))};
    if (!game.floor().lifts().empty())
        lines << QObject::tr("A lift carries her to its other door");
    if (const snake::Twist* twist = plan.interviewTwist(round))
        lines << interviewOf(game, round)
              << QObject::tr("In that round: %1").arg(descriptionOf(twist->label()));
    return lines;
}

QString outlookOf(const snake::Ladder& game) {
    const snake::Itinerary& plan = game.itinerary();
    const int next = game.round() + 1;
    QString text = plan.enters(next)
                       ? QObject::tr("%1 is next, with a salary of %2.")
                             .arg(workplaceName(plan.workplace(next)), shortened(plan.salary(next).text()))
                       : QString();
    if (const snake::Twist* twist = plan.interviewTwist(next))
        text += ' ' + interviewOf(game, next) + ". " + descriptionOf(twist->label());
    return text.trimmed();
}

QString shortfallOf(const snake::Ladder& game) {
    const snake::Score& earned = game.earned();
    const snake::Score salary = game.itinerary().salary(game.round());
    return earned < salary ? QObject::tr("Here she earned %1 of the salary of %2.")
                                 .arg(shortened(earned.text()), shortened(salary.text()))
                           : QString();
}

QString whySheStarved(const snake::Ladder& game) {
    return game.loss() == snake::Loss::Stamina && game.overtime() ? QObject::tr("Overtime brings no food.")
                                                                  : QString();
}

QString offerWorthOf(const snake::Ladder& game) {
    const snake::Multiplier withStreak = game.traits().multiplier * game.streakBonus();
    return QObject::tr("Round %1 begins with an offer worth %2 points, streak included.")
        .arg(game.round())
        .arg(shortened(withStreak.appliedTo(game.rules().offerPoints).text()));
}

QString overtimeExplained() {
    return QObject::tr("Overtime! Offers come until she has her salary, and food does not.");
}

QString streakExplained(const snake::Rules& rules) {
    return QObject::tr("A streak: each offer in a row pays %1% more, until one runs out of time.")
        .arg(rules.streakStep);
}

QString lessonOf(const snake::Ladder& game, const snake::Event& event) {
    using Kind = snake::Event::Kind;
    const snake::Rules& rules = game.rules();
    if (event.kind == Kind::Overtime)
        return overtimeExplained();
    if (event.kind == Kind::AteOffer && rules.streakStep > 0 && game.round() == 1 && game.offers() == 2)
        return streakExplained(rules);
    if (event.kind != Kind::FirstOfItsKind)
        return {};
    return event.item == snake::ItemKind::Dream
               ? translated(
                     Message::tr("A dream job, by a wall: it pays as much as %n offer(s), and is soon gone.",
                                 nullptr, rules.dreamPoints / rules.offerPoints))
               : QObject::tr("A red triangle is a scam. It costs %1 stamina.").arg(rules.scamStamina);
}

} // namespace jobhunt::ui
