#include "core/snake/adviser.h"
#include "core/snake/rehearsal.h"

#include <cmath>

namespace jobhunt::snake {
namespace {

/// A demand of up to this share of the usual is no strain. Beyond it, the strain grows as the square.
constexpr double kEasyShare = 0.9;
/// Hunger ends games, while offers that vanish only delay them.
constexpr double kHungerWeight = 12;

// The ladder has an end to reach, so there she also minds her speed, and values help.
constexpr double kLadderHungerWeight = 3;
constexpr double kSpeedWeight = 3.5;
constexpr double kWrapsWorth = 0.4;
constexpr double kRescueWorth = 0.9;

double strain(double share) {
    return std::pow(std::max(0.0, share - kEasyShare), 2);
}

double worthOf(Act::Kind act) {
    switch (act) {
    case Act::Kind::Pay: return 0; // counted in the points
    case Act::Kind::Rescue: return kRescueWorth;
    case Act::Kind::Feed: return 0.45;
    case Act::Kind::Shed: return 0.3;
    case Act::Kind::DrawIn: return 0.5;
    case Act::Kind::CallOffer:
    case Act::Kind::RenewOffers: return 0.25;
    }
    return 0;
}

double worthOfActs(const Snake& snake, const Cv& cv) {
    std::map<Act::Kind, double> help; // A second card that does the same adds little.
    const Rehearsal seen = rehearse(snake, cv.timesActed());
    for (const Act& act : seen.acts)
        help[act.kind] = act.amount < 0 ? -worthOf(act.kind) : worthOf(act.kind);
    double worth = std::log(seen.meanBonus);
    for (const auto& [act, value] : help)
        worth += value;
    return worth;
}

} // namespace

Appraisal carefulAppraisal(const Rules& rules) {
    return [rules](const Snake& snake, const Cv& cv) {
        const Traits traits = Traits::of(snake, rules);
        const double hunger = strain(static_cast<double>(traits.hunger) / traits.speed);
        const double worth = traits.multiplier.logarithm() - strain(100.0 / traits.offerTime);
        if (rules.cvSize == 0)
            return worth - kHungerWeight * hunger;
        return worth - kLadderHungerWeight * strain(traits.hunger / 100.0) -
               kSpeedWeight * (traits.speed / 100.0 - 1) + (traits.wraps ? kWrapsWorth : 0) +
               worthOfActs(snake, cv);
    };
}

} // namespace jobhunt::snake
