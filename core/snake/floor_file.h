#pragma once

#include "core/message.h"
#include "core/snake/floor.h"

#include <string_view>

// A floor as text: # is a desk, . floor, S her start, and a pair of equal letters a lift.
namespace jobhunt::snake {

struct FloorFile {
    Floor floor;
    std::vector<Message> notes; ///< See BoardFile::notes().

    /// Throws Error, with the place and the cause, unless a snake of this length can play on it.
    static FloorFile read(std::string_view bytes, int length = 1);
    /// See jobhunt::likeness().
    static int likeness(std::string_view bytes);
};

/// As a record holds it.
std::vector<std::string> rowsOf(const Floor& floor);
/// Reads just what rowsOf() writes. Throws Error.
Floor floorOf(const std::vector<std::string>& rows);

} // namespace jobhunt::snake
