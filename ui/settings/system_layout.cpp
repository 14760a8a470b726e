#include "ui/settings/system_layout.h"

#ifdef JOBHUNT_XKB

#include <QGuiApplication>

#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>
#include <xkbcommon/xkbcommon-x11.h>

#include <memory>

namespace jobhunt::ui {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

KeyboardLayout layoutOf(xkb_keymap* keymap, xkb_layout_index_t group) {
    KeyboardLayout layout;
    for (xkb_keycode_t place = xkb_keymap_min_keycode(keymap); place <= xkb_keymap_max_keycode(keymap);
         ++place) {
        const xkb_keysym_t* symbols = nullptr;
        if (xkb_keymap_key_get_syms_by_level(keymap, place, group, 0, &symbols) != 1)
            continue;
        const char32_t character = xkb_keysym_to_utf32(*symbols);
        const Key key{static_cast<int>(character == U'ı' ? character : QChar::toUpper(character))};
        if (key.code > Qt::Key_Space && key.isLatin())
            layout[place] = key.code;
    }
    return layout;
}

KeyboardLayout askX11(xkb_context* context, xcb_connection_t* connection) {
    const int device = xkb_x11_get_core_keyboard_device_id(connection);
    const Owned<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context, connection, device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    if (!keymap)
        return {};
    const Owned<xkb_state> state(xkb_x11_state_new_from_device(keymap.get(), connection, device),
                                 xkb_state_unref);
    return layoutOf(keymap.get(),
                    state ? xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE) : 0);
}

/// What a Wayland compositor tells a client of its own, which has no window.
struct WaylandAnswers {
    Owned<wl_seat> seat{nullptr, wl_seat_destroy};
    bool hasKeyboard = false;
    std::string keymap;

    static WaylandAnswers& in(void* data) { return *static_cast<WaylandAnswers*>(data); }
};

const wl_registry_listener kRegistryListener{
    [](void* data, wl_registry* registry, std::uint32_t name, const char* interface, std::uint32_t) {
        if (auto& seat = WaylandAnswers::in(data).seat;
            !seat && std::string_view(interface) == wl_seat_interface.name)
            seat.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
    },
    [](void*, wl_registry*, std::uint32_t) {}};

const wl_seat_listener kSeatListener{[](void* data, wl_seat*, std::uint32_t has) {
                                         WaylandAnswers::in(data).hasKeyboard =
                                             (has & WL_SEAT_CAPABILITY_KEYBOARD) != 0;
                                     },
                                     [](void*, wl_seat*, const char*) {}};

const wl_keyboard_listener kKeyboardListener{
    [](void* data, wl_keyboard*, std::uint32_t, int file, std::uint32_t size) {
        if (void* text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0); text != MAP_FAILED) {
            WaylandAnswers::in(data).keymap.assign(static_cast<const char*>(text), size);
            munmap(text, size);
        }
        close(file);
    },
    [](auto...) {},
    [](auto...) {},
    [](auto...) {},
    [](auto...) {},
    [](auto...) {}};

// Only a window with the focus is told which of several layouts is in force, so this gives the first.
KeyboardLayout askWayland(xkb_context* context) {
    const Owned<wl_display> display(wl_display_connect(nullptr), wl_display_disconnect);
    if (!display)
        return {};
    const Owned<wl_registry> registry(wl_display_get_registry(display.get()), wl_registry_destroy);
    WaylandAnswers answers;
    wl_registry_add_listener(registry.get(), &kRegistryListener, &answers);
    if (wl_display_roundtrip(display.get()) < 0 || !answers.seat)
        return {};
    wl_seat_add_listener(answers.seat.get(), &kSeatListener, &answers);
    if (wl_display_roundtrip(display.get()) < 0 || !answers.hasKeyboard)
        return {};
    const Owned<wl_keyboard> keyboard(wl_seat_get_keyboard(answers.seat.get()), wl_keyboard_destroy);
    wl_keyboard_add_listener(keyboard.get(), &kKeyboardListener, &answers);
    if (wl_display_roundtrip(display.get()) < 0 || answers.keymap.empty())
        return {};
    const Owned<xkb_keymap> keymap(xkb_keymap_new_from_string(context, answers.keymap.c_str(),
                                                              XKB_KEYMAP_FORMAT_TEXT_V1,
                                                              XKB_KEYMAP_COMPILE_NO_FLAGS),
                                   xkb_keymap_unref);
    return keymap ? layoutOf(keymap.get(), 0) : KeyboardLayout();
}

} // namespace

KeyboardLayout systemLayout() {
    const Owned<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    if (context && QGuiApplication::platformName() == "xcb")
        return askX11(context.get(),
                      qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection());
    if (context && QGuiApplication::platformName().startsWith("wayland"))
        return askWayland(context.get());
    return {};
}

} // namespace jobhunt::ui

#elif defined(Q_OS_WIN)

#include <qt_windows.h>

jobhunt::ui::KeyboardLayout jobhunt::ui::systemLayout() {
    constexpr UINT lastOfMainBlock = 0x56;
    KeyboardLayout layout;
    for (UINT place = 1; place <= lastOfMainBlock; ++place) {
        // The top bit marks a dead key, which is left out with it.
        const UINT character = MapVirtualKeyW(MapVirtualKeyW(place, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR);
        const Key key{static_cast<int>(character <= 0xFFFF ? QChar::toUpper(character) : 0)};
        if (key.code > Qt::Key_Space && key.isLatin())
            layout[place] = key.code;
    }
    return layout;
}

#else

jobhunt::ui::KeyboardLayout jobhunt::ui::systemLayout() {
    return {};
}

#endif
