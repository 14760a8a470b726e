#pragma once

#include "core/message.h"

#include <string_view>

namespace jobhunt {

/// A text file's bytes as UTF-8 without a byte-order mark, whether it was saved as that or as UTF-16.
std::string toUtf8(std::string_view bytes);

/// `text` with each byte that is not valid UTF-8 read as Windows-1252, which older Windows programs write.
std::string withWindows1252Decoded(std::string_view text);

/// The character that `text` begins with: one to four bytes, or one if it is not valid UTF-8.
std::string_view firstCharacter(std::string_view text);

/// The error for a file of more than `limit` bytes.
Error tooLarge(std::size_t limit);

} // namespace jobhunt
