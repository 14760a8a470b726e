#pragma once

#include "ui/snake/drawing/snake_look.h"

namespace jobhunt::ui {

/// A snake from the front, put together from the parts in resources/art/portrait.svg.
Picture portraitOf(const SnakeLook& look, Face::Mood mood = Face::Mood::Keen);

} // namespace jobhunt::ui
