#pragma once

#include "core/snake/snake.h"

#include <memory>

namespace jobhunt::snake {

/// The same snake, safe to lean on.
///
/// It remembers her answers, which never change: a card that asked twice would otherwise double the work at
/// every link. And whatever she throws, or a multiplier that is not positive, becomes an Error that names the
/// card.
std::unique_ptr<const Snake> guarded(std::unique_ptr<const Snake> snake);

} // namespace jobhunt::snake
