#pragma once

#include "ui/board/board_scene.h"

namespace jobhunt::ui {

/// Large text on a part of the board that hides nothing in `keepClear`, and little of `spare`. Several lines
/// get a plate, and the first is their heading.
Sprite* addBanner(BoardScene& scene, const QString& text, const std::vector<Position>& keepClear,
                  const std::vector<Position>& spare);

} // namespace jobhunt::ui
