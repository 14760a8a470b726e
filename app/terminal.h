#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace jobhunt::app {

/// Of commands, typed or piped.
inline constexpr std::size_t kLongestLine = 64 * 1024;

/// A terminal that hands over each key at once, for as long as this lives. It is put back on every way out: a
/// return, an exception, a fatal signal, and Ctrl+Z too.
class Terminal {
public:
    /// Whether standard input and output are both a terminal that can do this.
    static bool isThere();

    /// Whether a text shows whole, with its long lines wrapped. True if the terminal does not tell its size.
    static bool hasRoomFor(std::string_view text);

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
