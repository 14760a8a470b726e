#pragma once

#include "core/quest/board.h"

namespace jobhunt::quest {

/// A board as the solver sees it. Walking is free, so each stretch of floor is one node; a wall is a node
/// that costs; the queen is a node that leads nowhere. Walls that another wall makes needless are left out.
struct RoomGraph {
    struct Node {
        Position square; ///< The wall's, or one of the room's.
        bool wall = false;
        int reward = 0;
        std::vector<int> neighbours{}; ///< Sorted.
    };

    static constexpr int kHero = 0;
    static constexpr int kQueen = 1;

    RoomGraph(const Board& board, Position hero);

    [[nodiscard]] int size() const { return static_cast<int>(nodes.size()); }

    std::vector<Node> nodes;
};

} // namespace jobhunt::quest
