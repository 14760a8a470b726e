#pragma once

#include "core/snake/catalogue.h"
#include "ui/editor/board_kit.h"

#include <memory>

namespace jobhunt::ui {

std::shared_ptr<const BoardKit> floorKit(const snake::Catalogue& catalogue);

} // namespace jobhunt::ui
