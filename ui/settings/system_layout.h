#pragma once

#include "ui/settings/key.h"

namespace jobhunt::ui {

/// The layout in force, asked of X11 or Windows, since Qt does not say. Empty on other systems.
KeyboardLayout systemLayout();

} // namespace jobhunt::ui
