#include "core/quest/dig_site.h"

#include "core/random.h"

#include <bit>

namespace jobhunt::quest {
namespace {

using Set = SteinerTable::Set;

constexpr int kAlwaysExactWalls = 16;
constexpr Set kQueenBit = 1;
// The table's cost triples with each room, and grows with the nodes. These keep it to a fraction of a second.
constexpr int kLargeGraph = 1000;
constexpr std::size_t kTabledRooms = 11;
constexpr std::size_t kTabledRoomsIfLarge = 9;

/// The subsets of `all` in rising order, from 0 and back to it.
constexpr Set nextSubset(Set subset, Set all) {
    return (subset - all) & all;
}

/// The same in falling order.
constexpr Set previousSubset(Set subset, Set all) {
    return (subset - 1) & all;
}

} // namespace

DigSite::DigSite(const Game& game, const StopToken& stop)
    : graph_(game.board(), game.hero().at), rules_(game.rules()),
      small_(std::ranges::count(graph_.nodes, true, &RoomGraph::Node::wall) <= kAlwaysExactWalls),
      terminals_(chooseTerminals()), table_(graph_, terminals_, stop), terminalBit_(graph_.size()),
      rewardsOf_(sets()), forestWalls_(sets()),
      untouched_{.open = std::vector<bool>(graph_.size()),
                 .treeWalls = std::vector(sets(), SteinerTable::kNoWay),
                 .missing = sets() - 1,
                 .points = game.hero().points} {
    for (std::size_t index = 0; index < terminals_.size(); ++index)
        terminalBit_[terminals_[index]] = 1U << index;
    for (Set set = 1; set < sets(); ++set) {
        const int firstRoom = terminals_[std::countr_zero(set)];
        rewardsOf_[set] = graph_.nodes[firstRoom].reward + rewardsOf_[set ^ terminalBit_[firstRoom]];
    }
    for (int node = 0; node < graph_.size(); ++node)
        untouched_.untabled += terminalBit_[node] == 0 ? graph_.nodes[node].reward : 0;
    open(untouched_, RoomGraph::kHero);
}

std::vector<int> DigSite::chooseTerminals() const {
    std::vector<int> rooms;
    for (int node = RoomGraph::kQueen + 1; node < graph_.size() && !small_; ++node)
        if (graph_.nodes[node].reward > 0)
            rooms.push_back(node);
    std::ranges::sort(rooms, {}, [&](int room) { return std::pair(-graph_.nodes[room].reward, room); });
    rooms.resize(std::min(rooms.size(), graph_.size() <= kLargeGraph ? kTabledRooms : kTabledRoomsIfLarge));
    rooms.insert(rooms.begin(), RoomGraph::kQueen);
    return rooms;
}

void DigSite::open(Dig& dig, int node) const {
    dig.open[node] = true;
    dig.missing &= ~terminalBit_[node];
    dig.points += graph_.nodes[node].reward;
    dig.untabled -= terminalBit_[node] == 0 ? graph_.nodes[node].reward : 0;
    for (Set set = dig.missing; set != 0; set = previousSubset(set, dig.missing))
        dig.treeWalls[set] = std::min(dig.treeWalls[set], table_.walls(set, node));
}

bool DigSite::breakWall(Dig& dig, int wall) const {
    const int before = dig.points;
    open(dig, wall);
    for (const int other : graph_.nodes[wall].neighbours)
        if (!graph_.nodes[other].wall && other != RoomGraph::kQueen && !dig.open[other])
            open(dig, other);
    const bool rewarded = dig.points > before;
    dig.points -= rules_.wallPrice;
    dig.broken.push_back(wall);
    dig.hash ^= Random(wall).next();
    return rewarded;
}

std::vector<int> DigSite::frontier(const Dig& dig) const {
    const auto isOpen = [&](int node) { return dig.open[node]; };
    std::vector<int> walls;
    for (int node = 0; node < graph_.size(); ++node)
        if (graph_.nodes[node].wall && !isOpen(node) &&
            std::ranges::any_of(graph_.nodes[node].neighbours, isOpen))
            walls.push_back(node);
    return walls;
}

int DigSite::ending(const Dig& dig) const {
    const int left = dig.points - dig.treeWalls[kQueenBit] * rules_.wallPrice;
    return left < 0 ? kHopeless : left + rules_.queenPoints;
}

int DigSite::bound(const Dig& dig, std::int64_t& effort) {
    int bestProfit = kHopeless;
    for (Set set = nextSubset(0, dig.missing); set != 0; set = nextSubset(set, dig.missing)) {
        // One tree, or the best forests of two parts: each may start from a different open node.
        int walls = dig.treeWalls[set];
        for (Set part = previousSubset(set, set); part > (set ^ part); part = previousSubset(part, set))
            walls = std::min(walls, forestWalls_[part] + forestWalls_[set ^ part]);
        forestWalls_[set] = walls;
        effort -= 1 + (std::int64_t{1} << std::popcount(set)) / 2; // the set, and its splits
        if ((set & kQueenBit) != 0 && walls < SteinerTable::kNoWay)
            bestProfit = std::max(bestProfit, rewardsOf_[set] - walls * rules_.wallPrice);
    }
    if (bestProfit == kHopeless)
        return kHopeless;
    const int left = dig.points + dig.untabled + bestProfit;
    return left < 0 ? kHopeless : left + rules_.queenPoints;
}

} // namespace jobhunt::quest
