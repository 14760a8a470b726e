#include "ui/sdl.h"

#ifdef JOBHUNT_SDL2

#include "ui/system.h"

#include <QLibrary>
#include <QMutex>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace jobhunt::ui::sdl {
namespace {

// Sound starts on a thread of its own, and SDL does not guard its counts.
QMutex partsMutex;
int partsRunning = 0;

void quitIfUnused() {
    if (partsRunning > 0)
        return;
    JOBHUNT_SDL(SDL_Quit)();
    // SDL keeps an error buffer for each thread, and frees it unasked only for threads of its own.
    if (const auto cleanUp = JOBHUNT_SDL(SDL_TLSCleanup))
        cleanUp();
}

} // namespace

QFunctionPointer resolve(const char* name) {
#ifdef Q_OS_WIN
    return QLibrary::resolve("SDL2", name);
#else
    // macOS does not look where Homebrew puts libraries: on Apple's processors, and on Intel's.
    if (kOnMac)
        for (const QString folder : {"/opt/homebrew/lib/", "/usr/local/lib/"})
            if (const QFunctionPointer found = QLibrary::resolve(folder + "SDL2-2.0", 0, name))
                return found;
    return QLibrary::resolve("SDL2-2.0", 0, name);
#endif
}

bool start(std::uint32_t part) {
    if (!JOBHUNT_SDL(SDL_QueueAudio))
        return false;
    const QMutexLocker lock(&partsMutex);
    JOBHUNT_SDL(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    JOBHUNT_SDL(SDL_SetHint)(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // The window is Qt's.
    const bool started = JOBHUNT_SDL(SDL_InitSubSystem)(part) == 0;
    partsRunning += started ? 1 : 0;
    quitIfUnused();
    return started;
}

void stop(std::uint32_t part) {
    const QMutexLocker lock(&partsMutex);
    JOBHUNT_SDL(SDL_QuitSubSystem)(part);
    --partsRunning;
    quitIfUnused();
}

} // namespace jobhunt::ui::sdl

#endif
