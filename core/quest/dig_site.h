#pragma once

#include "core/quest/game.h"
#include "core/quest/steiner_table.h"

#include <cstdint>
#include <limits>

namespace jobhunt::quest {

/// A board part of the way through a plan: which walls are broken, and what that has opened.
struct Dig {
    std::vector<bool> open; ///< By node.
    /// For each set of terminals, the walls of its cheapest tree from an open node.
    std::vector<SteinerTable::Walls> treeWalls;
    SteinerTable::Set missing = 0; ///< The terminals not yet reached.
    int points = 0;
    int untabled = 0; ///< The rewards not yet taken in rooms for which the table had no place.
    std::vector<int> broken{};
    std::uint64_t hash = 0; ///< Of the broken walls, in any order.
};

/// What the search may do to a Dig, and what it can tell about one. The terminals of its SteinerTable are the
/// queen and the richest rooms.
class DigSite {
public:
    static constexpr int kHopeless = std::numeric_limits<int>::min();

    DigSite(const Game& game, const StopToken& stop);

    [[nodiscard]] const RoomGraph& graph() const { return graph_; }
    [[nodiscard]] const Dig& untouched() const { return untouched_; }
    [[nodiscard]] SteinerTable::Set sets() const { return table_.sets(); }
    /// Few enough walls to try every order, which is quicker than making a table.
    [[nodiscard]] bool isSmall() const { return small_; }

    /// Returns whether the wall led to a reward.
    bool breakWall(Dig& dig, int wall) const;
    /// The walls that can be broken next, sorted.
    [[nodiscard]] std::vector<int> frontier(const Dig& dig) const;

    /// The points after going straight to the queen; kHopeless if the hero cannot pay for that.
    [[nodiscard]] int ending(const Dig& dig) const;
    /// No game from here ends with more: it is the best forest from what is open, as if the hero had credit.
    /// The work that this takes is deducted from `effort`.
    int bound(const Dig& dig, std::int64_t& effort);

private:
    using Set = SteinerTable::Set;

    [[nodiscard]] std::vector<int> chooseTerminals() const;
    void open(Dig& dig, int node) const;

    RoomGraph graph_;
    Rules rules_;
    bool small_;
    std::vector<int> terminals_;
    SteinerTable table_;
    std::vector<Set> terminalBit_; ///< By node; 0 for one that is no terminal.
    std::vector<int> rewardsOf_;   ///< By set.
    std::vector<int> forestWalls_; ///< By set; bound()'s scratch space.
    Dig untouched_;
};

} // namespace jobhunt::quest
