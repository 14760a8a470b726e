#pragma once

#include <QtGlobal>

#include <cstdint>

// SDL2 gives sound and gamepads. It is loaded only when one of them is first needed, and may be missing.

/// Looks a function up by its name, and gives it the type that SDL's header declares. Null without SDL.
#define JOBHUNT_SDL(function) reinterpret_cast<decltype(&(function))>(::jobhunt::ui::sdl::resolve(#function))

namespace jobhunt::ui::sdl {

QFunctionPointer resolve(const char* name);

/// One of SDL's parts, such as SDL_INIT_AUDIO. Any thread may call these. False if it cannot start.
bool start(std::uint32_t part);
/// With the last part, all of SDL stops.
void stop(std::uint32_t part);

} // namespace jobhunt::ui::sdl
