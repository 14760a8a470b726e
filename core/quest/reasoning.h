#pragma once

#include "core/input.h"
#include "core/options.h"
#include "core/quest/signs.h"

// Settles doors from the signs alone, in the steps that a person takes. It never sees the board.
namespace jobhunt::quest {

/// For each door, what is known of it.
using Knowledge = std::vector<DoorMark>;

struct Deduction {
    std::vector<int> doors;
    DoorMark mark = DoorMark::None;
    /// One sign; or the two on either side of the door, and then the neighbour of both that they would
    /// contradict.
    ///
    /// Two rooms share one door, so their signs never settle more than each does alone. Taken together they
    /// tie their other doors to each other, and it takes a third room's sign to make use of that.
    std::vector<int> signs{};
};

/// Whether the sign can still be right.
bool allows(const Sign& sign, const Knowledge& known);

/// The simplest step there is; none if the signs say no more.
std::optional<Deduction> nextDeduction(const std::vector<Sign>& signs, const Knowledge& known);

/// What it takes to settle a board's doors.
struct Grade {
    Knowledge known;
    int chain = 0;    ///< How many times over the signs must be read, each time with what the last one gave.
    int together = 0; ///< The steps that need signs taken together.

    static Grade of(const std::vector<Sign>& signs, std::size_t doors);

    [[nodiscard]] bool settled() const;
    /// None if a door stays unsettled.
    [[nodiscard]] std::optional<Level> level() const;
};

} // namespace jobhunt::quest
