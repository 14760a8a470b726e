#pragma once

#include "core/snake/body.h"
#include "core/snake/floor.h"

#include <limits>

namespace jobhunt::snake {

/// The first move of a way to a square, and the way's length.
struct Way {
    Direction first = Direction::Up;
    int steps = 0; ///< 0 where there is none.
};
using Ways = Grid<Way>;

/// Notes for each of a body's squares how many steps it will be in the way for.
void markBody(Grid<int>& freeAfter, const Body& body);

/// The shortest ways from a head, with few turns, through squares that will be free by then. The search may
/// stop once it has reached `enough` squares.
Ways waysFrom(const Floor& floor, Position head, Direction heading, bool wraps, const Grid<int>& freeAfter,
              int enough = std::numeric_limits<int>::max());

} // namespace jobhunt::snake
