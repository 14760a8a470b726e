#pragma once

#include <chrono>
#include <cstdint>
#include <span>

namespace jobhunt::ui {

/// The sound card, through SDL2. The library is loaded at the first sound, since it and the fifty that it
/// needs would slow the start. Without the library or a device, everything here does nothing. Calls may
/// block.
class AudioDevice {
public:
    AudioDevice() = default;
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice() { close(); }

    using Moment = std::chrono::steady_clock::time_point;
    /// A device that would not open is left alone for so long, since each try takes a while.
    static constexpr std::chrono::seconds kRetryAfter{5};

    /// Opens the device if need be, or another if it was lost. False if there is none.
    bool open(Moment now = std::chrono::steady_clock::now());
    /// The same, and then cuts off what was playing.
    bool play(std::span<const std::int16_t> samples, Moment now = std::chrono::steady_clock::now());
    void close();

private:
    std::uint32_t device_ = 0;
    Moment nextTry_{};
};

} // namespace jobhunt::ui
