#pragma once

#include "core/text.h"

#include <iostream>

namespace jobhunt::app {

// Exit statuses.
inline constexpr int kFailure = 1;
inline constexpr int kWrongCall = 2;

/// One line on standard error, whatever a file's name or its contents have put into it.
inline void report(std::string_view line) {
    std::cerr << "jobhunt: " << printable(line) << '\n';
}

} // namespace jobhunt::app
