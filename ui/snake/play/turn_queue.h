#pragma once

#include "core/grid.h"

#include <optional>

namespace jobhunt::ui {

/// Turns that wait for their step, so that two quick keys make two turns and never a reversal.
class TurnQueue {
public:
    static constexpr std::size_t kCapacity = 2;

    /// A repeat or a reversal of the turn before it, or of the heading, takes no place.
    void push(Direction turn, Direction heading) {
        const Direction before = turns_.empty() ? heading : turns_.back();
        if (turns_.size() < kCapacity && turn != before && turn != opposite(before))
            turns_.push_back(turn);
    }

    [[nodiscard]] std::optional<Direction> next() const {
        return turns_.empty() ? std::nullopt : std::optional(turns_.front());
    }

    std::optional<Direction> pop() {
        const std::optional<Direction> turn = next();
        if (turn)
            turns_.erase(turns_.begin());
        return turn;
    }

    void clear() { turns_.clear(); }

private:
    std::vector<Direction> turns_;
};

} // namespace jobhunt::ui
