#pragma once

#include "core/snake/cv.h"

// Finds out what cards do by handing them made-up moments, so that nothing need know a card by name.
namespace jobhunt::snake {

struct Rehearsal {
    static constexpr int kCatches = 12;
    Multiplier bonuses{0}; ///< What the catches of a usual round were multiplied by, added up.
    std::vector<Act> acts{};
};

/// Plays her a usual round's catches, a step and a crash. Throws Error if a card fails.
Rehearsal rehearse(const Snake& snake, const std::vector<int>& timesActed);

/// Whether a card has acted, and never will again.
bool isSpent(const Catalogue& catalogue, const Cv::Card& card);

} // namespace jobhunt::snake
