#pragma once

#include "core/snake/ladder/ladder_rules.h"
#include "core/snake/ladder/twists.h"

#include <algorithm>
#include <array>

namespace jobhunt::snake {

/// The workplaces in order, by their folders in resources/floors.
inline constexpr std::array<std::string_view, 4> kWorkplaces{"campus", "startup", "agency", "head-office"};

/// Where each round of the ladder is played, and what is asked of her there.
class Itinerary {
public:
    /// Throws Error for an unknown twist.
    Itinerary(const LadderRules& rules, const std::vector<std::string>& twists);

    [[nodiscard]] const LadderRules& rules() const { return rules_; }
    /// From 1. It goes on rising for a Director who stays on.
    [[nodiscard]] int workplace(int round) const;
    /// Which of kWorkplaces she is in, from 1. A Director visits them again in turn.
    [[nodiscard]] int site(int round) const {
        return (workplace(round) - 1) % static_cast<int>(kWorkplaces.size()) + 1;
    }
    /// 0 until she has stayed on, and then 1 more for each workplace.
    [[nodiscard]] int yearAsDirector(int round) const {
        return std::max(0, workplace(round) - static_cast<int>(kWorkplaces.size()));
    }
    /// Whether she begins this round afresh, at a workplace's door.
    [[nodiscard]] bool enters(int round) const {
        return round == 1 || workplace(round) != workplace(round - 1);
    }
    /// The last round of this round's workplace.
    [[nodiscard]] int interviewRound(int round) const { return workplace(round) * rules_.workplaceRounds; }
    /// The twist of that interview; null if it has none.
    [[nodiscard]] const Twist* interviewTwist(int round) const;
    [[nodiscard]] Score salary(int round) const;

    /// A Director's salaries rise from this, if it is more than the last workplace's.
    void raiseTo(const Score& base) { base_ = base; }

private:
    LadderRules rules_;
    Score base_;
    std::vector<const Twist*> twists_;
};

} // namespace jobhunt::snake
