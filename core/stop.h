#pragma once

#include <exception>
#include <stop_token>

namespace jobhunt {

/// Unwinds a search or a scan whose answer is no longer wanted.
class Stopped : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "the work was stopped"; }
};

/// Long work calls this as it goes. A default token never stops it.
inline void stopIfAsked(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Stopped();
}

} // namespace jobhunt
