#pragma once

#include "core/snake/arena/arena.h" // for a card that brings an effect or an item of its own
#include "core/snake/catalogue.h"

// Your own snakes and cards. The lab (uml/lab.md) and the guide (uml/README.md) show what to write.
namespace jobhunt::snake {

// Write your classes here.

/// Each of your classes needs one row in this function. The game calls it when it starts.
inline void addMyCards([[maybe_unused]] Catalogue& catalogue) {
    // Write your rows here.
}

} // namespace jobhunt::snake
