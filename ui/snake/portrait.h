#pragma once

#include "ui/look/art.h"

#include <string>

namespace jobhunt::ui {

/// A species at her starting length, for a card.
Picture portraitOf(const std::string& speciesId, int length);

} // namespace jobhunt::ui
