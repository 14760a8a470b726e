#pragma once

#include "core/quest/room_graph.h"

namespace jobhunt::quest {

/// The ways through the fewest walls, from whatever is open to every node.
class Tunnels {
public:
    Tunnels(const RoomGraph& graph, const std::vector<bool>& open);

    /// SteinerTable::kNoWay where there is none.
    [[nodiscard]] int wallCount(int node) const { return wallCount_[node]; }
    /// In the order of breaking.
    [[nodiscard]] std::vector<int> wallsTo(int target) const;

private:
    const RoomGraph& graph_;
    std::vector<int> wallCount_;
    std::vector<int> previous_;
};

} // namespace jobhunt::quest
