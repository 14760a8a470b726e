#pragma once

#include <atomic>
#include <exception>
#include <memory>

// These stand in for std::stop_token and std::stop_source, which the standard library of macOS hides.
namespace jobhunt {

/// Unwinds a search or a scan whose answer is no longer wanted.
class Stopped : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "the work was stopped"; }
};

/// Tells work on another thread whether it should stop. A default token never stops it.
struct StopToken {
    std::shared_ptr<const std::atomic_bool> asked;
};

/// Stops all the work that has one of its tokens.
class StopSource {
public:
    [[nodiscard]] StopToken token() const { return {asked_}; }
    void askToStop() { *asked_ = true; }

private:
    std::shared_ptr<std::atomic_bool> asked_ = std::make_shared<std::atomic_bool>(false);
};

/// Long work calls this as it goes.
inline void stopIfAsked(const StopToken& stop) {
    if (stop.asked && *stop.asked)
        throw Stopped();
}

} // namespace jobhunt
