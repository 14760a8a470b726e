#include "ui/snake/texts/ladder_texts.h"

#include "ui/snake/texts/multiplier_texts.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"

#include <QObject>

namespace jobhunt::ui {

namespace {

QString interviewPayOf(const snake::LadderRules& rules) {
    return rules.interviewPay > 1 ? QObject::tr("Its offers are worth x%1.").arg(rules.interviewPay)
                                  : QString();
}

} // namespace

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

QString jobReached(int workplace, bool hired) {
    constexpr int last = snake::kWorkplaces.size();
    return workplace > last ? QObject::tr("Director, year %1").arg(workplace - last)
                            : jobTitle(hired ? last + 1 : workplace);
}

QString jobTitle(const snake::Ladder& game) {
    return jobReached(game.itinerary().workplace(game.round()), game.hired());
}

QString placeIn(const snake::Ladder& game, int round) {
    const snake::Itinerary& plan = game.itinerary();
    return plan.yearAsDirector(round) > 0 ? QObject::tr("Year %1 as Director").arg(plan.yearAsDirector(round))
                                          : workplaceName(plan.site(round));
}

QString whatLevelMeans(Level level) {
    switch (level) {
    case Level::Easy: return QObject::tr("Lower salaries, and a slower snake.");
    case Level::Medium: return QObject::tr("A good CV gets the job about every other time.");
    case Level::Hard: return QObject::tr("Higher salaries, and later promotions cost her a card.");
    }
    return {};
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
    const snake::Twist* twist = plan.interviewTwist(round);
    const QString interviewer = QStringList{QObject::tr("Professor Owl"), QObject::tr("Founder Fox"),
                                            QObject::tr("Agent Cat"), QObject::tr("Chairman Bear")}
                                    .value(plan.site(round) - 1);
    const QString rule = twist ? descriptionOf(twist->label()) : QString();
    if (game.twist())
        return {QObject::tr("%1: “Your interview begins: %2.”").arg(interviewer, nameOf(twist->label())),
                (rule + ' ' + interviewPayOf(game.rules())).trimmed()};
    if (!plan.enters(round))
        return {};
    const QString task = QObject::tr("%1: “Earn %2 here by the end of round %3.”")
                             .arg(interviewer, shortened(plan.salary(round).text()))
                             .arg(plan.interviewRound(round));
    return {round == 1 || game.hired() ? task : QObject::tr("Promoted!") + ' ' + task,
            twist ? interviewOf(game, round) + ". " + rule : QString()};
}

QString outlookOf(const snake::Ladder& game) {
    const snake::Itinerary& plan = game.itinerary();
    const int next = game.round() + 1;
    QStringList sentences;
    if (!game.leftBehind().empty())
        sentences << QObject::tr("Her last workplace keeps %1.")
                         .arg(nameOfChoice(game.catalogue(), game.leftBehind()));
    if (plan.enters(next))
        sentences << QObject::tr("%1 is next, with a salary of %2.")
                         .arg(placeIn(game, next), shortened(plan.salary(next).text()));
    if (plan.enters(next) && game.rules().firstPlaces > 0 &&
        game.places() == game.rules().firstPlaces + plan.workplace(next) - 1)
        sentences << QObject::tr("Her CV has a new place.");
    if (const snake::Twist* twist = plan.interviewTwist(next))
        sentences << (next == plan.interviewRound(next) ? QObject::tr("The interview is next: %1.")
                                                        : QObject::tr("The interview to come: %1."))
                         .arg(nameOf(twist->label()))
                  << descriptionOf(twist->label());
    return sentences.join(QChar::Space).trimmed();
}

QString doomedCardOf(const snake::Ladder& game, const snake::Cv& cv) {
    const int round = game.round() + (game.status() == snake::Status::Choosing ? 1 : 0);
    if (!game.costsACard(round))
        return {};
    return cv.size() == 0 ? QObject::tr("When she leaves, this workplace keeps her outermost card.")
                          : QObject::tr("After the interview this workplace keeps her outermost card: %1.")
                                .arg(nameOfChoice(game.catalogue(), cv.cards.back().id));
}

QString shortfallOf(const snake::Ladder& game) {
    const snake::Score& earned = game.earned();
    const snake::Score salary = game.itinerary().salary(game.round());
    return earned < salary ? outOf(QObject::tr("Here she earned %1 of the salary of %2."), earned, salary)
                           : QString();
}

QString whyItEnded(const snake::Ladder& game) {
    if (game.loss() == snake::Loss::TurnedDown)
        return QObject::tr("Overtime needs %1% of the salary.").arg(game.rules().overtimeFrom);
    return game.loss() == snake::Loss::Stamina && game.overtime() ? QObject::tr("Overtime brings no food.")
                                                                  : QString();
}

QString overtimeExplained() {
    return QObject::tr("Overtime! Offers come until she has her salary, and food does not.");
}

QString streakExplained(const snake::LadderRules& rules) {
    if (rules.streakUs > 0)
        return QObject::tr(
                   "A streak: each offer in a row pays %1% more, until she catches none for %2 seconds.")
            .arg(rules.streakStep)
            .arg(rules.streakUs / 1'000'000);
    return QObject::tr("A streak: each offer in a row pays %1% more, until one runs out of time.")
        .arg(rules.streakStep);
}

QString lessonOf(const snake::Ladder& game, const snake::Event& event) {
    using Kind = snake::Event::Kind;
    const snake::LadderRules& rules = game.rules();
    if (event.kind == Kind::Overtime)
        return overtimeExplained();
    if (event.kind == Kind::Favour && game.offers() == 0)
        return QObject::tr("A favour, for passing. After a round it buys a new hand, or a second card.");
    if (event.kind == Kind::AteOffer && rules.farSteps > 0 && game.round() == 1 && game.offers() == 5)
        return QObject::
            tr("A round has only %1 offers, so pass the poor ones by. Those that appear far away pay more.")
                .arg(rules.offersPerRound);
    if (event.kind == Kind::Favour)
        return QObject::tr(
            "A favour, for earning well past the salary! After a round it buys a new hand, or a second card.");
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
