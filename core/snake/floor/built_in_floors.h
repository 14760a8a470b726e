#pragma once

#include "core/snake/floor/floor.h"

#include <string_view>

// The floors that the program ships with: the files in resources/floors, a folder for each workplace.
namespace jobhunt::snake {

/// Such as "campus/grove", in alphabetical order.
std::vector<std::string> floorNamesIn(std::string_view folder);

/// Throws Error for an unknown name, or a file that is no floor.
Floor builtInFloor(std::string_view name);

} // namespace jobhunt::snake
