#pragma once

#include "ui/snake/drawing/snake_look.h"

namespace jobhunt::ui {

/// A species at her starting length, for a card.
Picture portraitOf(const SnakeLook& look, int length);
/// Her head alone, for where there is room only for a badge.
Picture faceOf(const SnakeLook& look);

} // namespace jobhunt::ui
