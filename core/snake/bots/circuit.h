#pragma once

#include "core/snake/floor/ways.h"

#include <optional>

namespace jobhunt::snake {

/// Keeps the snake on some round trip through every square, without fixing which.
///
/// The board is cut into blocks of 2x2 squares, and each square has two exits: round its block, or through a
/// gate into the next block. If the open gates form a spanning tree of the blocks, the exits form one round
/// trip. The body has settled the gates that it passed, and the rest may still go either way. So she is safe
/// for as long as some spanning tree agrees with her body, and has much freedom while she is short.
class Circuit {
public:
    /// None if no such round trip holds this body, as after a person has steered.
    static std::optional<Circuit> around(const Body& body, Direction heading, Size board);

    /// The two exits of a square, for the direction of travel that a step onto `head` belongs to.
    static std::array<Direction, 2> exits(Position square, bool clockwise);
    static bool isClockwise(Position head, Direction heading);

    /// The one or two moves that keep a round trip.
    [[nodiscard]] const std::vector<Direction>& safeMoves() const { return safeMoves_; }

    /// Short ways that begin with a safe move. Later moves are hopeful, so plan again at every step.
    [[nodiscard]] Grid<Way> ways() const;

private:
    struct Gate {
        bool open = false;
        int settledFor = 0; ///< Steps until the tail has passed.
    };

    Circuit(Size board, Position head, bool clockwise);

    [[nodiscard]] int blockOf(Position square) const {
        return square.y / 2 * (board_.width / 2) + square.x / 2;
    }
    /// The gate at a square's outward exit; none at the border.
    [[nodiscard]] std::optional<int> gateAt(Position square) const;
    [[nodiscard]] std::pair<int, int> blocksOf(int gate) const;
    bool settleGates(const Body& body);
    bool findSafeMoves();

    Size board_;
    Position head_;
    bool clockwise_;
    std::vector<Gate> gates_;    ///< Two for each block: to its right, and below it.
    std::vector<int> joinedFor_; ///< For each block, the steps until its last open gate is free.
    std::vector<Direction> safeMoves_;
};

} // namespace jobhunt::snake
