#include "core/quest/tunnels.h"

#include "core/quest/steiner_table.h"

#include <deque>

namespace jobhunt::quest {

// A breadth-first search in which rooms, which cost nothing, jump the queue.
Tunnels::Tunnels(const RoomGraph& graph, const std::vector<bool>& open)
    : graph_(graph), wallCount_(graph.size(), SteinerTable::kNoWay), previous_(graph.size()) {
    std::deque<int> queue;
    for (int node = 0; node < graph.size(); ++node) {
        if (open[node]) {
            wallCount_[node] = 0;
            queue.push_back(node);
        }
    }
    while (!queue.empty()) {
        const int node = queue.front();
        queue.pop_front();
        for (const int other : graph.nodes[node].neighbours) {
            const bool wall = graph.nodes[other].wall;
            const int count = wallCount_[node] + (wall ? 1 : 0);
            if (count >= wallCount_[other])
                continue;
            wallCount_[other] = count;
            previous_[other] = node;
            if (other != RoomGraph::kQueen)
                queue.insert(wall ? queue.end() : queue.begin(), other);
        }
    }
}

std::vector<int> Tunnels::wallsTo(int target) const {
    std::vector<int> walls;
    for (int node = target; wallCount_[node] > 0; node = previous_[node])
        if (graph_.nodes[node].wall)
            walls.insert(walls.begin(), node);
    return walls;
}

} // namespace jobhunt::quest
