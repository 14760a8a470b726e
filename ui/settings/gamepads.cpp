#include "ui/settings/gamepads.h"

#include "ui/command.h"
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

Gamepads::Gamepads(const FrameClock& clock) : clock_(clock) {
    timer_.setInterval(std::chrono::milliseconds(8));
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Gamepads::poll);
}

#ifdef JOBHUNT_SDL2

namespace {

using namespace std::chrono_literals;

constexpr Time kFirstRepeat = 350ms;
constexpr Time kRepeat = 90ms;
// Of 32767. A stick that hovers at the edge must not stutter.
constexpr int kPushedFrom = 18'000;
constexpr int kHeldFrom = 12'000;

/// A button, by its place on an Xbox pad. Pushing an axis, such as the stick's, may press it too.
struct Button {
    QKeyCombination standIn;
    std::optional<Command> command{};
    SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
    SDL_GameControllerAxis axis = SDL_CONTROLLER_AXIS_INVALID;
    int sign = 1; ///< Of the axis's value, when the axis is pushed this way.
};

constexpr std::array<Button, 13> kButtons{{
    {Qt::Key_Up, Command::Up, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_AXIS_LEFTY, -1},
    {Qt::Key_Down, Command::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_AXIS_LEFTY},
    {Qt::Key_Left, Command::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_AXIS_LEFTX, -1},
    {Qt::Key_Right, Command::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_AXIS_LEFTX},
    {Qt::Key_Return, Command::Break, SDL_CONTROLLER_BUTTON_A},
    {Qt::Key_Escape, Command::Pause, SDL_CONTROLLER_BUTTON_B},
    {Qt::Key_Delete, Command::Undo, SDL_CONTROLLER_BUTTON_X},
    {Qt::Key_unknown, Command::Hint, SDL_CONTROLLER_BUTTON_Y},
    {Qt::Key_Backtab, {}, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {Qt::Key_Tab, {}, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {Qt::Key_Menu, {}, SDL_CONTROLLER_BUTTON_START},
    {.standIn = Qt::SHIFT | Qt::Key_Left,
     .command = Command::NextDoor,
     .axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT},
    {.standIn = Qt::SHIFT | Qt::Key_Right,
     .command = Command::MarkDoor,
     .axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT},
}};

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
    SDL_GameController* controller = controllerOf(pad.controller);
    const int x = axisOf(controller, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = axisOf(controller, SDL_CONTROLLER_AXIS_LEFTY);
    Buttons down;
    for (std::size_t index = 0; const auto& [standIn, command, button, axis, sign] : kButtons) {
        // The stick gives one direction, the one that it leans to most, and keeps it near the diagonal.
        const int along = sign * axisOf(controller, axis);
        const int across = std::abs(axis == SDL_CONTROLLER_AXIS_LEFTX   ? y
                                    : axis == SDL_CONTROLLER_AXIS_LEFTY ? x
                                                                        : 0);
        const int slack = kPushedFrom - kHeldFrom;
        const bool pushed = pad.down[index] ? along > kHeldFrom && along >= across - slack
                                            : along > kPushedFrom && along > across + slack;
        down[index++] = pushed || buttonOf(controller, button) != 0;
    }
    return down;
}

void Gamepads::send(int pad, std::size_t button, bool held) {
    QWidget* window =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeWindow();
    if (!window) // The player is in another program.
        return;
    screen_.keepAwake();
    QKeyCombination standIn = kButtons.at(button).standIn;
    if (standIn.key() == Qt::Key_Menu) {
        emit menuWanted();
        return;
    }
    const QPointer<QWidget> control = window->focusWidget() ? window->focusWidget() : window;
    if (standIn.key() == Qt::Key_Return &&
        (qobject_cast<QCheckBox*>(control) || qobject_cast<QComboBox*>(control) ||
         qobject_cast<QToolButton*>(control)))
        standIn = Qt::Key_Space;
    PadPress press(pad, kButtons.at(button).command, standIn, held);
    QCoreApplication::sendEvent(control, &press);
    QKeyEvent release(QEvent::KeyRelease, standIn.key(), Qt::NoModifier, {}, held); // Space clicks only then.
    if (control)
        QCoreApplication::sendEvent(control, &release);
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
        for (std::size_t button = 0; button < kButtons.size(); ++button)
            if (fresh[button] ||
                (repeats && down[button] && moveWith(&Move::command, kButtons.at(button).command)))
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
