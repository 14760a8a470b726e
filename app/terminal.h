#pragma once

#include "core/grid.h"

#include <optional>
#include <string>

namespace jobhunt::app {

/// Of commands, typed or piped.
inline constexpr std::size_t kLongestLine = 64 * 1024;

/// A terminal that hands over each key at once, for as long as this lives. It is put back on every way out: a
/// return, an exception, a fatal signal, and Ctrl+Z too.
class Terminal {
public:
    /// Whether standard input and output are both a terminal that can do this.
    static bool isThere();

    /// In characters. None if the terminal does not tell.
    static std::optional<Size> size();

    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// A typed line; or, for an arrow or its like, "u", "d", "l" or "r" at once. None at the end of the
    /// input, or when the program is asked to stop.
    std::optional<std::string> readCommand();

private:
    std::string line_; ///< Typed so far.
};

} // namespace jobhunt::app
