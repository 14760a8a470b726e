#pragma once

#include "core/gems/board.h"
#include "core/input.h"
#include "core/numbers.h"
#include "core/options.h"
#include "core/outcome.h"

#include <cstdint>

namespace jobhunt::gems {

/// Every number of Gem Hunters. The defaults are today's; a record brings its own.
struct Rules {
    int turnsEach = 15;

    static const std::vector<NumberField<Rules>>& fields();
};

struct Player {
    Position at;
    int gems = 0;

    bool operator==(const Player&) const = default;
};

/// The rules of Gem Hunters. Players are numbered 0 and 1 here, and 1 and 2 for people.
class Game {
public:
    struct Event {
        enum class Kind : std::uint8_t { Moved, Collected, Passed, Finished };
        Kind kind;
        int player = 0;
        Position at{};
    };

    explicit Game(Board board, Opponent opponent = Opponent::Human, Rules rules = {});

    /// A move by the player whose turn it is, person or computer, and then any passes that follow.
    Outcome<Event> apply(const Input& input);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const std::array<Player, 2>& players() const { return players_; }
    [[nodiscard]] Opponent opponent() const { return opponent_; }
    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] int movesLeft() const { return 2 * rules_.turnsEach - moves_; }
    [[nodiscard]] int turn() const { return moves_ % 2; }
    [[nodiscard]] int turnsLeft(int player) const { return (movesLeft() + (player == turn() ? 1 : 0)) / 2; }
    /// Player 1's gems minus player 2's.
    [[nodiscard]] int lead() const { return players_[0].gems - players_[1].gems; }

    [[nodiscard]] bool over() const { return movesLeft() == 0 || gemsLeft_ == 0; }
    /// 1 or 2, 0 for a tie, and none while playing.
    [[nodiscard]] std::optional<int> winner() const;
    [[nodiscard]] bool awaitsPerson() const { return turn() == 0 || opponent_ == Opponent::Human; }
    [[nodiscard]] std::vector<Direction> legalMoves() const;
    [[nodiscard]] Result result() const;

private:
    [[nodiscard]] bool isOpen(Position square) const;
    void passWhileBlocked(std::vector<Event>& events);

    Rules rules_;
    Board board_;
    Opponent opponent_;
    std::array<Player, 2> players_;
    int gemsLeft_;
    int moves_ = 0;
};

} // namespace jobhunt::gems
