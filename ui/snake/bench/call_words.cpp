#include "ui/snake/bench/call_words.h"

#include "core/snake/cards/rehearsal.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/snake/texts/snake_texts.h"

#include <QObject>

namespace jobhunt::ui {
namespace {

bool isMoment(const snake::CallStep& step) {
    return std::ranges::any_of(snake::kOccasions,
                               [&](snake::Occasion occasion) { return wordOf(occasion) == step.function; });
}

QString catchInWords(const snake::Facts& facts) {
    return QObject::tr(
               "She catches offer %1 of %2. Turns since the last: %3. Meals: %4. Stamina: %5. Length: %6. Seconds that it waited: %7.")
               .arg(facts.offers)
               .arg(snake::Rehearsal::kCatches)
               .arg(facts.turns)
               .arg(facts.meals)
               .arg(facts.stamina)
               .arg(facts.length)
               .arg(std::chrono::duration<double>(facts.offerAge).count()) +
           (facts.besideWall ? ' ' + QObject::tr("It lay beside a wall.") : QString());
}

QString endOfMoment(const snake::CallStep& step, const QString& name) {
    QStringList deeds;
    for (const snake::Act& act : step.acts)
        deeds << textOf(act);
    if (step.addedToCount)
        deeds << QObject::tr("count() will change by %1").arg(*step.addedToCount);
    QString words = deeds.isEmpty() ? QObject::tr("%1 returns without acting.").arg(name)
                                    : QObject::tr("%1 acts, and returns: %2.").arg(name, deeds.join(", "));
    if (step.answer.empty() || step.skippedInside)
        return words;
    return words + ' ' +
           QObject::tr("So far the offer's points are multiplied by %1.").arg(shortened(step.answer));
}

} // namespace

QString callText(std::string_view function) {
    return QString::fromUtf8(function) + "()";
}

QString introductionTo(std::optional<snake::Occasion> occasion, int offer) {
    if (!occasion)
        return QObject::tr(
            "The player knows only the outermost object. Step to see the call go in and the value come out.");
    const snake::Facts facts = usualFacts(*occasion, offer);
    switch (*occasion) {
    case snake::Occasion::Offer: return catchInWords(facts);
    case snake::Occasion::Meal:
        return QObject::tr(
                   "She eats meal number %1. A card that acts at every few meals is likely to act now.")
            .arg(facts.mealsEaten);
    case snake::Occasion::Crash: return QObject::tr("She is about to hit the border.");
    case snake::Occasion::Step:
        return QObject::
            tr("Step number %1 took her onto food. A card that acts at every few steps is likely to act now.")
                .arg(facts.steps);
    case snake::Occasion::Starving: return QObject::tr("She has no stamina left.");
    }
    return {};
}

QString messageOf(const snake::CallStep& step) {
    if (!step.returns)
        return "↓ " + callText(step.function);
    if (step.answer.empty())
        return "↑";
    return "↑ " + (isMoment(step) ? QObject::tr("pays %1").arg('x' + shortened(step.answer))
                                  : shortened(step.answer));
}

QString outcomeOf(const snake::CallStep& step) {
    return step.acts.empty() && !step.addedToCount ? QObject::tr("did nothing") : QObject::tr("acted");
}

QString wordsFor(std::span<const snake::CallStep> steps, const std::vector<ChainObject>& chain) {
    const snake::CallStep& now = steps.back();
    const QString name = chain[now.layer].className;
    const QString caller = now.caller < std::ssize(chain) ? chain[now.caller].className : "Player";
    const QString call = callText(now.function);
    if (!now.returns)
        return QObject::tr("%1 calls %2 on %3.").arg(caller, call, name) +
               (now.layer == 0 ? ' ' + QObject::tr("She wraps nothing, so the call turns back here.")
                               : QString());

    const QString warning =
        now.skippedInside
            ? ' ' + QObject::tr("It never called wrapped().%1, so the objects inside it were not called.")
                        .arg(call)
            : QString();
    if (isMoment(now))
        return endOfMoment(now, name) + warning;
    const QString value = shortened(now.answer);
    if (now.function == "layers")
        return QObject::tr("%1 returns the list of its layers to %2. Their total is %3.")
            .arg(name, caller, value);
    const snake::CallStep& before = steps[steps.size() - 2];
    if (now.function == "multiplier" && now.layer == 0)
        return QObject::tr("%1 returns her own multiplier, %2.").arg(name, value);
    if (before.returns && before.function == now.function)
        return QObject::tr("%1 gets %2 from the snake that it wraps, and returns %3 to %4.")
            .arg(name, shortened(before.answer), value, caller);
    return QObject::tr("%1 returns %2 to %3.").arg(name, value, caller) + warning;
}

} // namespace jobhunt::ui
