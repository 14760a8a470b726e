#pragma once

#include "core/board_file.h"
#include "core/snake/floor/floor.h"

#include <string>
#include <string_view>

// A floor as text: # is a desk, . floor, S her start, and a pair of equal letters a lift.
namespace jobhunt::snake {

inline constexpr std::string_view kLiftLetters = "ABCDEFGHIJKLMNOPQRTUVWXYZ";

BoardSymbols floorSymbols();
/// All that keeps a snake of this length from playing on these squares.
Faults faultsInFloor(const BoardFile& file, int length);

/// Throws Error, with the place and the cause, unless a snake of this length can play on it.
Floor readFloor(std::string_view text, int length = 1);
/// See jobhunt::likeness().
int floorLikeness(std::string_view text);

/// As a record holds it.
std::vector<std::string> rowsOf(const Floor& floor);
/// Reads just what rowsOf() writes, with the same checks. Throws Error.
Floor floorOf(const std::vector<std::string>& rows);

} // namespace jobhunt::snake
