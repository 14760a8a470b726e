#include "ui/sound/audio_device.h"

#ifdef JOBHUNT_SOUND

#include "ui/sound/tunes.h"

#include <QLibrary>

#include <SDL_audio.h>
#include <SDL_hints.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace jobhunt::ui {
namespace {

QFunctionPointer resolve(const char* name) {
#ifdef Q_OS_WIN
    return QLibrary::resolve("SDL2", name);
#else
    return QLibrary::resolve("SDL2-2.0", 0, name);
#endif
}

} // namespace

// Looks a function up by its name, and gives it the type that SDL's header declares.
#define JOBHUNT_SDL(function) reinterpret_cast<decltype(&(function))>(resolve(#function))

namespace {

void shutDown() {
    JOBHUNT_SDL(SDL_Quit)();
    // SDL keeps an error buffer for each thread, and frees it unasked only for threads of its own.
    if (const auto cleanUp = JOBHUNT_SDL(SDL_TLSCleanup))
        cleanUp();
}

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
    if (!JOBHUNT_SDL(SDL_QueueAudio))
        return 0;
    silenceAlsa();
    JOBHUNT_SDL(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_AudioSpec wanted{};
    wanted.freq = kSampleRate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    const SDL_AudioDeviceID device = JOBHUNT_SDL(SDL_InitSubSystem)(SDL_INIT_AUDIO) == 0
                                         ? JOBHUNT_SDL(SDL_OpenAudioDevice)(nullptr, 0, &wanted, nullptr, 0)
                                         : 0;
    if (device == 0)
        shutDown();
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
        shutDown();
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
