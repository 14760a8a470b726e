#pragma once

#include "core/snake/catalogue.h"

namespace jobhunt::ui {

class HomePage;

/// The classic snakes on the front, and the entries of the ladder and of rivals. `catalogue` must outlive
/// `home`.
void addSnakeShelves(HomePage& home, const snake::Catalogue& catalogue);

} // namespace jobhunt::ui
