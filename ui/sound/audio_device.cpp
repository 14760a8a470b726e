#include "ui/sound/audio_device.h"

#ifdef JOBHUNT_SDL2

#include "ui/sdl.h"
#include "ui/sound/tunes.h"

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace jobhunt::ui {
namespace {

// Without a sound card, ALSA would print its whole search for one at every try.
void silenceAlsa() {
#ifdef Q_OS_LINUX
    using Handler =
        void (*)(const char* file, int line, const char* function, int error, const char* format, ...);
    struct Quiet {
        static void ignore(const char*, int, const char*, int, const char*, ...) {}
    };
    if (const QFunctionPointer set = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
        reinterpret_cast<int (*)(Handler)>(set)(Quiet::ignore);
#endif
}

/// 0 if there is none.
SDL_AudioDeviceID openDevice() {
    silenceAlsa();
    if (!sdl::start(SDL_INIT_AUDIO))
        return 0;
    SDL_AudioSpec wanted{};
    wanted.freq = kSampleRate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    const SDL_AudioDeviceID device = JOBHUNT_SDL(SDL_OpenAudioDevice)(nullptr, 0, &wanted, nullptr, 0);
    if (device == 0)
        sdl::stop(SDL_INIT_AUDIO);
    return device;
}

} // namespace

bool AudioDevice::open(Moment now) {
    // SDL goes on taking samples for a device that was unplugged.
    if (device_ != 0 && JOBHUNT_SDL(SDL_GetAudioDeviceStatus)(device_) == SDL_AUDIO_STOPPED)
        close();
    if (device_ == 0 && now >= nextTry_) {
        device_ = openDevice();
        nextTry_ = device_ == 0 ? now + kRetryAfter : now;
    }
    return device_ != 0;
}

bool AudioDevice::play(std::span<const std::int16_t> samples, Moment now) {
    if (!open(now))
        return false;
    JOBHUNT_SDL(SDL_ClearQueuedAudio)(device_);
    JOBHUNT_SDL(SDL_QueueAudio)(device_, samples.data(), static_cast<Uint32>(samples.size_bytes()));
    JOBHUNT_SDL(SDL_PauseAudioDevice)(device_, 0);
    return true;
}

void AudioDevice::close() {
    if (device_ != 0)
        sdl::stop(SDL_INIT_AUDIO);
    device_ = 0;
}

} // namespace jobhunt::ui

#else

bool jobhunt::ui::AudioDevice::open(Moment now) {
    nextTry_ = now + kRetryAfter;
    return false;
}

bool jobhunt::ui::AudioDevice::play(std::span<const std::int16_t>, Moment now) {
    return open(now);
}

void jobhunt::ui::AudioDevice::close() {
    device_ = 0;
}

#endif
