#include "ui/settings/gamepads.h"

#include "ui/sdl.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QPointer>
#include <QToolButton>

#include <algorithm>
#include <array>

#ifdef JOBHUNT_SDL2
#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

namespace jobhunt::ui {
namespace {

Qt::Key standInFor(PadButton button, const QWidget& control) {
    switch (button) {
    case PadButton::Up: return Qt::Key_Up;
    case PadButton::Down: return Qt::Key_Down;
    case PadButton::Left: return Qt::Key_Left;
    case PadButton::Right: return Qt::Key_Right;
    case PadButton::A:
        return qobject_cast<const QCheckBox*>(&control) || qobject_cast<const QComboBox*>(&control) ||
                       qobject_cast<const QToolButton*>(&control)
                   ? Qt::Key_Space
                   : Qt::Key_Return;
    case PadButton::B: return Qt::Key_Escape;
    case PadButton::X: return Qt::Key_Delete;
    case PadButton::LeftShoulder: return Qt::Key_Backtab;
    case PadButton::RightShoulder: return Qt::Key_Tab;
    default: return Qt::Key_unknown;
    }
}

} // namespace

Gamepads::Gamepads(const FrameClock& clock) : clock_(clock) {
    timer_.setInterval(std::chrono::milliseconds(8));
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Gamepads::poll);
}

void Gamepads::send(int pad, PadButton button, bool held) {
    QWidget* window =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeWindow();
    if (!window) // The player is in another program.
        return;
    screen_.keepAwake();
    if (button == PadButton::Start) {
        emit menuWanted();
        return;
    }
    const QPointer<QWidget> control = window->focusWidget() ? window->focusWidget() : window;
    const Qt::Key key = standInFor(button, *control);
    PadPress press(pad, button, key, held);
    QCoreApplication::sendEvent(control, &press);
    QKeyEvent release(QEvent::KeyRelease, key, Qt::NoModifier, {}, held); // Space clicks only then.
    if (control)
        QCoreApplication::sendEvent(control, &release);
}

#ifdef JOBHUNT_SDL2

namespace {

using namespace std::chrono_literals;

constexpr Time kFirstRepeat = 350ms;
constexpr Time kRepeat = 90ms;
// Of 32767. A stick that hovers at the edge must not stutter.
constexpr int kPushedFrom = 18'000;
constexpr int kHeldFrom = 12'000;

SDL_GameController* controllerOf(void* handle) {
    return static_cast<SDL_GameController*>(handle);
}

} // namespace

Gamepads::~Gamepads() {
    if (isPolling())
        sdl::stop(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::look() {
    if (!isPolling() && !sdl::start(SDL_INIT_GAMECONTROLLER))
        return;
    JOBHUNT_SDL(SDL_JoystickEventState)(SDL_IGNORE); // Nobody empties SDL's queue.
    JOBHUNT_SDL(SDL_GameControllerEventState)(SDL_IGNORE);
    timer_.start();
    poll();
}

void Gamepads::openNewPads() {
    static const auto countDevices = JOBHUNT_SDL(SDL_NumJoysticks);
    static const auto isController = JOBHUNT_SDL(SDL_IsGameController);
    static const auto instanceOf = JOBHUNT_SDL(SDL_JoystickGetDeviceInstanceID);
    static const auto opened = JOBHUNT_SDL(SDL_GameControllerFromInstanceID);
    for (int device = 0; device < countDevices(); ++device) {
        if (opened(instanceOf(device)) || !isController(device))
            continue;
        Pad pad{JOBHUNT_SDL(SDL_GameControllerOpen)(device)};
        if (!pad.controller)
            continue;
        const auto free = std::ranges::find(pads_, nullptr, &Pad::controller);
        (free == pads_.end() ? pads_.emplace_back() : *free) = pad;
        emit pluggedIn();
    }
}

Gamepads::Buttons Gamepads::read(const Pad& pad) {
    static const auto buttonOf = JOBHUNT_SDL(SDL_GameControllerGetButton);
    static const auto axisOf = JOBHUNT_SDL(SDL_GameControllerGetAxis);
    static constexpr std::array<std::pair<PadButton, SDL_GameControllerButton>, 11> buttons{
        {{PadButton::Up, SDL_CONTROLLER_BUTTON_DPAD_UP},
         {PadButton::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
         {PadButton::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
         {PadButton::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
         {PadButton::A, SDL_CONTROLLER_BUTTON_A},
         {PadButton::B, SDL_CONTROLLER_BUTTON_B},
         {PadButton::X, SDL_CONTROLLER_BUTTON_X},
         {PadButton::Y, SDL_CONTROLLER_BUTTON_Y},
         {PadButton::LeftShoulder, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
         {PadButton::RightShoulder, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
         {PadButton::Start, SDL_CONTROLLER_BUTTON_START}}};
    SDL_GameController* controller = controllerOf(pad.controller);
    Buttons down;
    for (const auto& [ours, theirs] : buttons)
        down[static_cast<std::size_t>(ours)] = buttonOf(controller, theirs) != 0;
    // The stick gives one direction, the one that it leans to most, and keeps it near the diagonal.
    const auto push = [&](PadButton button, int amount, int across) {
        const auto index = static_cast<std::size_t>(button);
        const int slack = kPushedFrom - kHeldFrom;
        if (pad.down[index] ? amount > kHeldFrom && amount >= std::abs(across) - slack
                            : amount > kPushedFrom && amount > std::abs(across) + slack)
            down.set(index);
    };
    const int x = axisOf(controller, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = axisOf(controller, SDL_CONTROLLER_AXIS_LEFTY);
    push(PadButton::Up, -y, x);
    push(PadButton::Down, y, x);
    push(PadButton::Left, -x, y);
    push(PadButton::Right, x, y);
    push(PadButton::LeftTrigger, axisOf(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT), 0);
    push(PadButton::RightTrigger, axisOf(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT), 0);
    return down;
}

void Gamepads::poll() {
    static const auto update = JOBHUNT_SDL(SDL_GameControllerUpdate);
    static const auto isAttached = JOBHUNT_SDL(SDL_GameControllerGetAttached);
    if (!isPolling())
        return;
    update();
    // First the pads that have gone, so that one which comes back in this poll finds its number free.
    for (Pad& pad : pads_) {
        if (pad.controller && !isAttached(controllerOf(pad.controller))) {
            JOBHUNT_SDL(SDL_GameControllerClose)(controllerOf(std::exchange(pad, {}).controller));
            emit pulledOut();
        }
    }
    openNewPads();
    for (int number = 0; number < count(); ++number) {
        Pad& pad = pads_[number];
        if (!pad.controller)
            continue;
        const Buttons down = read(pad);
        const Buttons fresh = down & ~std::exchange(pad.down, down);
        const bool repeats = fresh.none() && clock_.now() >= pad.repeatsAt;
        if (fresh.any() || repeats)
            pad.repeatsAt = clock_.now() + (repeats ? kRepeat : kFirstRepeat);
        for (std::size_t index = 0; index < down.size(); ++index)
            if (const auto button = static_cast<PadButton>(index);
                fresh[index] || (repeats && down[index] && button <= PadButton::Right))
                send(number, button, repeats);
    }
    if (std::ranges::none_of(pads_, &Pad::controller)) {
        timer_.stop();
        sdl::stop(SDL_INIT_GAMECONTROLLER);
    }
}

#else

Gamepads::~Gamepads() = default;
void Gamepads::look() {}
void Gamepads::poll() {}

#endif

} // namespace jobhunt::ui
