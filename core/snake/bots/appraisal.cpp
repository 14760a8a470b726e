#include "core/snake/bots/adviser.h"
#include "core/snake/cards/rehearsal.h"
#include "core/snake/ladder/ladder.h"

#include <cmath>
#include <set>
#include <typeindex>

namespace jobhunt::snake {
namespace {

/// A demand of up to this share of the usual is no strain. Beyond it, the strain grows as the square.
constexpr double kEasyShare = 0.9;
/// Hunger ends games, while offers that vanish only delay them.
constexpr double kHungerWeight = 12;

// The ladder has an end to reach, so there she also minds her speed, and values help.
constexpr double kLadderHungerWeight = 3;
constexpr double kSpeedWeight = 12;
constexpr double kWrapsWorth = 0.4;
/// At a multiplier of 1, with a modest streak.
constexpr double kSurePointsAnOffer = 130;
/// Points beyond what the last salary asks for are worth only this share.
constexpr double kSurplusShare = 0.3;
constexpr double kOwnCaution = 0.05;

double strain(double share) {
    return std::pow(std::max(0.0, share - kEasyShare), 2);
}

double safetyOf(const Traits& traits, const Rehearsal& seen) {
    double worth = (traits.wraps ? kWrapsWorth : 0) - strain(100.0 / traits.offerTime) -
                   kLadderHungerWeight * strain(traits.hunger / 100.0) -
                   kSpeedWeight * strain(traits.speed / 100.0);
    std::set<std::type_index> counted; // A second card that does the same adds little.
    for (const Act& act : seen.acts)
        if (const Effect& effect = *act.effect; counted.insert(typeid(effect)).second)
            worth += effect.worth();
    return worth;
}

/// The CV as it would be after so many usual rounds, in which its cards count and use each other up.
Cv later(Cv cv, const Rehearsal& seen, int rounds) {
    for (int round = 0; round < rounds; ++round)
        cv.addCounts({.counts = seen.counts});
    return rounds > 0 ? afterUsingUp(cv, seen) : cv;
}

double pointsOf(const Snake& snake, const Rehearsal& seen) {
    return (snake.multiplier() * seen.bonuses).logarithm() - std::log(Rehearsal::kCatches);
}

} // namespace

double safetyOf(const Snake& snake, const Cv& cv, const Rules& rules) {
    return safetyOf(Traits::of(snake, rules), rehearse(snake, cv));
}

Appraisal ownAppraisal(const Game& game) {
    return carefulAppraisal(game, kOwnCaution);
}

Appraisal carefulAppraisal(const Game& game, double caution) {
    const LadderRules rules = asLadder(game) ? asLadder(game)->rules() : LadderRules{game.rules()};
    // She judges a card that changes by the next interview and the last.
    const int next = game.round() + 1;
    const int toInterview = asLadder(game) ? asLadder(game)->itinerary().interviewRound(next) - next : 0;
    const std::array horizons{toInterview, std::max(toInterview, rules.lastRound - next)};
    return [rules, caution, horizons, &catalogue = game.catalogue()](const Snake& snake, const Cv& cv) {
        const Traits traits = Traits::of(snake, rules);
        if (rules.cvSize == 0)
            return traits.multiplier.logarithm() - strain(100.0 / traits.offerTime) -
                   kHungerWeight * strain(static_cast<double>(traits.hunger) / traits.speed);
        const Rehearsal seen = rehearse(snake, cv);
        double points = seen.counts.empty() ? pointsOf(snake, seen) : 0;
        for (const int rounds : seen.counts.empty() ? std::span<const int>() : horizons) {
            const Cv then = later(cv, seen, rounds);
            const SnakePointer grown = then.build(catalogue);
            points += pointsOf(*grown, rehearse(*grown, then)) / horizons.size();
        }
        const double enough =
            std::log(1 + rules.salary(4).roughly() / (kSurePointsAnOffer * rules.offersPerRound *
                                                      std::max(1, rules.workplaceRounds)));
        return std::min(points, std::lerp(enough, points, kSurplusShare)) + caution * safetyOf(traits, seen);
    };
}

} // namespace jobhunt::snake
