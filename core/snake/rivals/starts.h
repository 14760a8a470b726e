#pragma once

#include "core/random.h"
#include "core/snake/floor/floor.h"

// Where rivals start, and where they come back.
namespace jobhunt::snake {

/// The open board of a match's first round.
Floor openMatchFloor(Size size);

/// The floor's own opening (0), turned half round (1), or mirrored left to right (2) or top to bottom (3).
/// None if she does not fit there, clear of what is `taken`.
std::optional<Floor::Opening> cornerStart(const Floor& floor, int corner, int length,
                                          const Grid<bool>& taken);

/// A start for a straight snake with free squares ahead, far from the `heads`. None while there is no room.
std::optional<Floor::Opening> straightStart(const Floor& floor, int length, const Grid<bool>& taken,
                                            const std::vector<Position>& heads, Random random);

/// The same for a snake that has no room to lie straight.
std::optional<Floor::Opening> foldedStart(const Floor& floor, int length, const Grid<bool>& taken,
                                          const std::vector<Position>& heads);

/// Whether nothing is `taken` where she would lie, or on the square ahead of her.
bool isClear(const Floor& floor, const Floor::Opening& start, const Grid<bool>& taken);

} // namespace jobhunt::snake
