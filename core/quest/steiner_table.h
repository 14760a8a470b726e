#pragma once

#include "core/quest/room_graph.h"
#include "core/stop.h"

#include <cstdint>
#include <span>

namespace jobhunt::quest {

/// For every set of terminals and every node, the fewest walls in a tree that joins them all (the
/// Dreyfus-Wagner method). The queen is only ever a leaf, since reaching her ends the game.
class SteinerTable {
public:
    using Walls = std::int16_t;
    using Set = unsigned; ///< Bit i stands for terminal i.

    /// More than any board has, and small enough to be added to itself.
    static constexpr Walls kNoWay = 10'000;

    SteinerTable(const RoomGraph& graph, std::span<const int> terminals, const StopToken& stop = {});

    [[nodiscard]] Set sets() const { return sets_; }

    /// The node's own wall is not counted.
    [[nodiscard]] Walls walls(Set terminals, int node) const { return walls_[terminals * nodes_ + node]; }

private:
    std::span<Walls> row(Set terminals) { return std::span(walls_).subspan(terminals * nodes_, nodes_); }
    static void spread(const RoomGraph& graph, std::span<Walls> walls, Walls fromQueen);

    Set sets_;
    std::size_t nodes_;
    std::vector<Walls> walls_;
};

} // namespace jobhunt::quest
