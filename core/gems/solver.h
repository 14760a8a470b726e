#pragma once

#include "core/gems/game.h"
#include "core/solution.h"
#include "core/stop.h"

#include <cstdint>

namespace jobhunt::gems {

/// Exact values of one game's states, by alpha-beta search. It remembers what it has found, so keep it while
/// asking about later states of the same game.
class Solver {
public:
    explicit Solver(const Game& game, StopToken stop = {});

    /// Player 1's gems minus player 2's at the end, if both play perfectly from here.
    int value(const Game& game);
    /// The same, after one legal move.
    int valueAfter(const Game& game, Direction move);

    /// A move that keeps the value; of several, the one that ends nearest to a gem. The game must not be
    /// over.
    Direction bestMove(const Game& game);

private:
    static constexpr int kSquares = Board::kSize.area();
    using Gems = unsigned; ///< Bit i stands for gem i of the first state.

    /// Seen from the player who moves next.
    struct State {
        int mover;
        int other;
        Gems gems;
        int movesLeft;
    };

    struct Entry {
        std::uint32_t key = 0;
        std::int8_t lowest = 0;
        std::int8_t highest = 0;
        std::int8_t bestSquare = -1;
    };

    /// Whether the mover can gain at least `goal` gems more than the other from here on.
    bool achieves(const State& state, int goal);
    /// Whether a player can take `wanted` gems, each no later than the rival could be there. Nobody can stop
    /// that: whoever could block the way could have been at the gem first.
    [[nodiscard]] bool secures(int wanted, int square, int spent, int turns, Gems gems,
                               const Gems* rivalWithin) const;
    /// No more gems than this can be taken in so many turns.
    [[nodiscard]] int mostGems(int square, int turns, Gems gems) const;
    [[nodiscard]] int stepsToNearest(int square, Gems gems) const;
    [[nodiscard]] State stateOf(const Game& game) const;

    StopToken stop_;
    std::vector<int> gemSquares_;
    std::array<Gems, kSquares> gemAt_{};
    std::array<std::vector<int>, kSquares> neighbours_;
    std::array<std::array<std::uint8_t, Board::kMostGems>, kSquares> stepsToGem_{};
    std::array<std::array<Gems, 32>, kSquares> gemsWithin_{}; ///< By square and number of steps.
    std::vector<Entry> table_;
};

/// The value of the game, and perfect play by both to its end.
Solution solve(const Game& game, const StopToken& stop = {});

/// A perfect move; none once the game is over.
std::optional<Input> hintFor(const Game& game, const StopToken& stop = {});

} // namespace jobhunt::gems
