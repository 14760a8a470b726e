#pragma once

#include "core/snake/catalogue.h"

namespace jobhunt::snake {

/// Tries out each card that is in no released edition, before any game starts. A mistake that would give a
/// wrong score throws an Error with the way out. What may be meant goes into the catalogue's remarks.
Catalogue checked(Catalogue catalogue);

/// The same trial for one row, released or not.
void checkCard(Catalogue::Row& row, std::vector<Message>& remarks);

} // namespace jobhunt::snake
