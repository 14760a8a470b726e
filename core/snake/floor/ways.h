#pragma once

#include "core/snake/floor/body.h"
#include "core/snake/floor/floor.h"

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

/// Whether a body shuts a square off from every border. Desks do not help.
bool encircles(const Body& body, Position square, Size board);

/// The end of a way.
struct Arrival {
    int square; ///< Its index.
    int steps;
    Direction first;
    Direction last;
};

/// The shortest ways from a head, with few turns, through squares that will be free by then. The nearest come
/// first, and the search may stop once it has `enough`.
std::vector<Arrival> arrivalsFrom(const Floor& floor, Position head, Direction heading, bool wraps,
                                  Grid<int> freeAfter, int enough = std::numeric_limits<int>::max());
/// The same by squares.
Ways waysFrom(const Floor& floor, Position head, Direction heading, bool wraps, const Grid<int>& freeAfter);

} // namespace jobhunt::snake
