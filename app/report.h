#pragma once

#include <string_view>

namespace jobhunt::app {

// Exit statuses.
inline constexpr int kFailure = 1;
inline constexpr int kWrongCall = 2;

/// One line on standard error, whatever a file's name or its contents have put into it. Where there is none,
/// as after a double-click on Windows, it is shown in a box.
void report(std::string_view line);

} // namespace jobhunt::app
