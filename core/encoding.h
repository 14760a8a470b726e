#pragma once

#include "core/message.h"

#include <string_view>

namespace jobhunt {

/// The character that `text` begins with: one to four bytes, or one if it is not valid UTF-8.
std::string_view firstCharacter(std::string_view text);

/// The error for a file of more than `limit` bytes.
Error tooLarge(std::size_t limit);

} // namespace jobhunt
