#include "core/quest/steiner_table.h"

#include <algorithm>
#include <bit>

namespace jobhunt::quest {

SteinerTable::SteinerTable(const RoomGraph& graph, std::span<const int> terminals, const StopToken& stop)
    : sets_(1U << terminals.size()), nodes_(graph.nodes.size()), walls_(sets_ * nodes_, kNoWay) {
    std::ranges::fill(row(0), 0);
    for (Set set = 1; set < sets_; ++set) {
        stopIfAsked(stop);
        const std::span<Walls> walls = row(set);
        const bool single = std::has_single_bit(set);
        if (single)
            walls[terminals[std::countr_zero(set)]] = 0;
        // Each way to split the set in two, once: the trees of both parts meet at the node.
        for (Set part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set) {
            const std::span<const Walls> first = row(part);
            const std::span<const Walls> second = row(set ^ part);
            for (std::size_t node = 0; node < nodes_; ++node)
                walls[node] = std::min(walls[node], static_cast<Walls>(first[node] + second[node]));
        }
        spread(graph, walls, single ? walls[RoomGraph::kQueen] : kNoWay);
    }
}

/// Dijkstra's method from all nodes at once, with a bucket for each number of walls.
void SteinerTable::spread(const RoomGraph& graph, std::span<Walls> walls, Walls fromQueen) {
    walls[RoomGraph::kQueen] = fromQueen;
    std::vector<std::vector<int>> buckets;
    const auto enqueue = [&](int node) {
        buckets.resize(std::max<std::size_t>(buckets.size(), walls[node] + 1));
        buckets[walls[node]].push_back(node);
    };
    for (int node = 0; node < graph.size(); ++node)
        if (walls[node] < kNoWay)
            enqueue(node);

    for (std::size_t count = 0; count < buckets.size(); ++count) {
        while (!buckets[count].empty()) {
            const int node = buckets[count].back();
            buckets[count].pop_back();
            if (static_cast<std::size_t>(walls[node]) != count)
                continue;
            const auto through = static_cast<Walls>(walls[node] + (graph.nodes[node].wall ? 1 : 0));
            for (const int other : graph.nodes[node].neighbours) {
                if (other != RoomGraph::kQueen && through < walls[other]) {
                    walls[other] = through;
                    enqueue(other);
                }
            }
        }
    }
}

} // namespace jobhunt::quest
