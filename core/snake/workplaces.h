#pragma once

#include "core/random.h"
#include "core/snake/floor.h"

#include <string_view>

// The floors that the program ships with: the files in resources/floors, a folder for each workplace.
namespace jobhunt::snake {

/// The ladder's, in order.
inline constexpr std::array<std::string_view, 4> kWorkplaces{"campus", "startup", "agency", "head-office"};

/// In the order of their names. Throws Error for a file that is no floor.
std::vector<Floor> floorsIn(std::string_view folder);
/// One of them. Throws Error.
Floor drawFloor(std::string_view folder, Random& random);

} // namespace jobhunt::snake
