#pragma once

#include "core/input.h"

#include <deque>

namespace jobhunt {

/// The turns that undo and redo move through. A turn is a person's input, and the computer's replies to it.
///
/// It holds their inputs, and the game itself only before the latest turns and at milestones. The states in
/// between are played again when undo comes to them, so a turn costs little more than its letter in the
/// record.
template <class Game>
class History {
public:
    static constexpr int kTurnsBetweenMilestones = 512;

    /// `expected` is the length of the inputs' text, where that is known.
    explicit History(std::size_t expected = 0) { line_.reserve(expected); }

    /// How many turns can be taken back.
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] bool canRedo() const { return now_ < line_.text().size(); }

    /// Call it before add(), for a person's input.
    void beginTurn(Game before) {
        recent_.push_back({std::move(before), now_});
        if (depth_++ % kTurnsBetweenMilestones == 0)
            milestones_.push_back(recent_.back());
        if (std::ssize(recent_) > 2 * kTurnsBetweenMilestones)
            recent_.pop_front();
    }

    /// What was taken back can no longer be redone.
    void add(const Input& input) {
        line_.cutAt(now_);
        line_.append(input);
        now_ = line_.text().size();
    }

    /// Returns the game before the last turn. There must be one.
    Game undo() {
        if (recent_.empty())
            for (Turn turn = milestones_.back(); turn.start < now_; playTurn(turn.before, turn.start))
                recent_.push_back(turn);
        Turn last = std::move(recent_.back());
        recent_.pop_back();
        if (--depth_ % kTurnsBetweenMilestones == 0)
            milestones_.pop_back();
        now_ = last.start;
        return std::move(last.before);
    }

    /// Plays the turn that was last taken back. There must be one.
    void redo(Game& game) {
        beginTurn(game);
        playTurn(game, now_);
    }

private:
    struct Turn {
        Game before;
        std::size_t start; ///< In the line's text.
    };

    void playTurn(Game& game, std::size_t& offset) const {
        do
            game.apply(line_.read(offset));
        while (offset < line_.text().size() && !game.awaitsPerson());
    }

    InputLog line_;       ///< The inputs that stand, and then those that were taken back.
    std::size_t now_ = 0; ///< Where the first end.
    int depth_ = 0;
    std::deque<Turn> recent_;
    std::deque<Turn> milestones_;
};

} // namespace jobhunt
