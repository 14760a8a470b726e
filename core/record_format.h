#pragma once

#include "core/record.h"

namespace jobhunt {

inline constexpr int kFormatVersion = 1;
inline constexpr std::size_t kMaxRecordBytes = std::size_t{16} << 20U;

/// The text of a .jobhunt file.
std::string textOfRecord(const Record& record);

/// Checks the form alone; resumeSession() checks the game. Throws Error.
Record readRecord(std::string_view text);

/// Whether a file begins as a record does, and so is not a board file.
bool looksLikeRecord(std::string_view text);

} // namespace jobhunt
