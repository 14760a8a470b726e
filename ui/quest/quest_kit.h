#pragma once

#include "ui/editor/board_kit.h"

#include <memory>

namespace jobhunt::ui {

std::shared_ptr<const BoardKit> questKit();

} // namespace jobhunt::ui
