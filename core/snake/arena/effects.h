#pragma once

#include "core/snake/effect.h"

namespace jobhunt::snake {

/// The effect that an act asks for.
std::shared_ptr<const Effect> effectOf(const Act& act);

} // namespace jobhunt::snake
