#pragma once

#include "core/snake/catalogue.h"

namespace jobhunt::app {

/// Every snake, card and twist, for people or as one line of JSON.
std::string cardList(const snake::Catalogue& catalogue, bool json);

} // namespace jobhunt::app
