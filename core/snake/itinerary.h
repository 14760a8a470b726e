#pragma once

#include "core/snake/floor.h"
#include "core/snake/rules.h"
#include "core/snake/twists.h"

namespace jobhunt::snake {

/// Where each round is played, and what is asked of her there. Under the classic rules it is one open board.
class Itinerary {
public:
    /// With no floors, the board is the rules' own. The last floor serves for any workplace after it. Throws
    /// Error for an unknown twist.
    Itinerary(const Rules& rules, std::vector<Floor> floors, const std::vector<std::string>& twists);

    [[nodiscard]] bool hasWorkplaces() const { return rules_.workplaceRounds > 0; }
    /// From 1.
    [[nodiscard]] int workplace(int round) const;
    [[nodiscard]] const Floor& floor(int round) const {
        return floors_[std::min<std::size_t>(workplace(round), floors_.size()) - 1];
    }
    [[nodiscard]] const std::vector<Floor>& floors() const { return floors_; }
    /// Whether she begins this round afresh, at a door.
    [[nodiscard]] bool enters(int round) const {
        return round == 1 || workplace(round) != workplace(round - 1);
    }

    /// The last round of this round's workplace; 0 where there are none.
    [[nodiscard]] int interviewRound(int round) const { return workplace(round) * rules_.workplaceRounds; }
    /// That round's; null if it has none.
    [[nodiscard]] const Twist* interviewTwist(int round) const;
    [[nodiscard]] Score salary(int round) const { return Score(rules_.salary(workplace(round))); }

private:
    Rules rules_;
    std::vector<Floor> floors_;
    std::vector<const Twist*> twists_;
};

} // namespace jobhunt::snake
