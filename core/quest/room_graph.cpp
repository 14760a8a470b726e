#include "core/quest/room_graph.h"

#include "core/disjoint_sets.h"

#include <algorithm>

namespace jobhunt::quest {
namespace {

using Nodes = std::vector<RoomGraph::Node>;

bool touches(const RoomGraph::Node& node, int other) {
    return std::ranges::binary_search(node.neighbours, other);
}

Nodes roomsAndWalls(const Board& board, Position hero) {
    const Size size = board.size();
    const std::vector<Position> squares = size.squares();
    const auto forEachPair = [&](auto visit) {
        for (const Position square : squares)
            for (const Position beside : {square.moved(Direction::Right), square.moved(Direction::Down)})
                if (size.contains(beside))
                    visit(square, beside);
    };
    const auto isFloor = [&](Position square) { return !board.isWall(square) && square != board.queen(); };

    DisjointSets rooms(size.area());
    forEachPair([&](Position first, Position second) {
        if (isFloor(first) && isFloor(second))
            rooms.join(size.indexOf(first), size.indexOf(second));
    });

    Nodes nodes;
    std::vector<int> nodeOfRoom(size.area(), -1);
    const auto nodeAt = [&](Position square) {
        int& node = nodeOfRoom[rooms.find(size.indexOf(square))];
        if (node < 0) {
            node = static_cast<int>(nodes.size());
            nodes.push_back({square, board.isWall(square)});
        }
        return node;
    };
    nodeAt(hero);
    nodeAt(board.queen());
    for (const Position square : squares) {
        const int node = nodeAt(square);
        nodes[node].reward += board.rewardAt(square);
    }
    forEachPair([&](Position first, Position second) {
        if (nodeAt(first) != nodeAt(second)) {
            nodes[nodeAt(first)].neighbours.push_back(nodeAt(second));
            nodes[nodeAt(second)].neighbours.push_back(nodeAt(first));
        }
    });
    for (auto& node : nodes) {
        std::ranges::sort(node.neighbours);
        node.neighbours.erase(std::ranges::unique(node.neighbours).begin(), node.neighbours.end());
    }
    return nodes;
}

/// Two walls of one room are joined through that room at no cost, so their own edge adds nothing.
void dropEdgesAlongRooms(Nodes& nodes) {
    for (auto& node : nodes) {
        if (!node.wall)
            continue;
        std::vector<int> rooms = node.neighbours;
        std::erase_if(rooms, [&](int other) { return nodes[other].wall || other == RoomGraph::kQueen; });
        std::erase_if(node.neighbours, [&](int other) {
            return nodes[other].wall &&
                   std::ranges::any_of(rooms, [&](int room) { return touches(nodes[other], room); });
        });
    }
}

/// A dead end with nothing in it, or a wall that opens nothing that some other single wall does not.
bool isNeedless(const Nodes& nodes, int index) {
    const auto& node = nodes[index];
    if (node.neighbours.size() < 2)
        return node.reward == 0 || node.neighbours.empty();
    if (!node.wall)
        return false;
    const auto rivals =
        std::ranges::min(node.neighbours, {}, [&](int other) { return nodes[other].neighbours.size(); });
    return std::ranges::any_of(nodes[rivals].neighbours, [&](int rival) {
        return rival != index && nodes[rival].wall && std::ranges::all_of(node.neighbours, [&](int other) {
                   return other == rival || touches(nodes[rival], other);
               });
    });
}

Nodes withoutNeedless(Nodes nodes) {
    const int count = static_cast<int>(nodes.size());
    std::vector<bool> kept(count, true);
    for (bool changed = true; changed;) {
        changed = false;
        for (int index = RoomGraph::kQueen + 1; index < count; ++index) {
            if (!kept[index] || !isNeedless(nodes, index))
                continue;
            for (const int other : nodes[index].neighbours)
                std::erase(nodes[other].neighbours, index);
            kept[index] = false;
            changed = true;
        }
    }
    Nodes result;
    std::vector<int> renumbered(count);
    for (int index = 0; index < count; ++index) {
        renumbered[index] = static_cast<int>(result.size());
        if (kept[index])
            result.push_back(std::move(nodes[index]));
    }
    for (auto& node : result)
        for (int& other : node.neighbours)
            other = renumbered[other];
    return result;
}

} // namespace

RoomGraph::RoomGraph(const Board& board, Position hero) : nodes(roomsAndWalls(board, hero)) {
    dropEdgesAlongRooms(nodes);
    nodes = withoutNeedless(std::move(nodes));
}

} // namespace jobhunt::quest
