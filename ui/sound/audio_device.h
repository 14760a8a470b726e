#pragma once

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

    /// Opens the device if need be, and cuts off what was playing. False if there is no device.
    bool play(std::span<const std::int16_t> samples);
    void close();

private:
    std::uint32_t device_ = 0;
    bool missing_ = false;
};

} // namespace jobhunt::ui
