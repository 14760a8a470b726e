#include "ui/settings/keyboard.h"

#ifdef JOBHUNT_XKB

#include <QGuiApplication>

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

} // namespace

KeyboardLayout systemLayout() {
    const Owned<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    if (context && QGuiApplication::platformName() == "xcb")
        return askX11(context.get(),
                      qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection());
    return {}; // On Wayland, Keyboard learns each key when it is pressed.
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
