#include "ui/settings/key.h"

#include "ui/system.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QKeySequence>

#include <algorithm>
#include <array>
#include <string_view>

namespace jobhunt::ui {
namespace {

/// Above any real place.
constexpr quint32 kKeypadPlaces = 0x10000;
constexpr int kDotlessI = 0x131;
constexpr int kDottedCapitalI = 0x130;

/// The place of a letter, a digit or the comma of a US keyboard. On macOS Qt gives no places, so it is 0.
quint32 placeOf(char usKey) {
    // In the order of their scan codes, with a dot for any other key.
    constexpr std::string_view keys = "..1234567890....QWERTYUIOP....ASDFGHJKL.....ZXCVBNM,";
#ifdef Q_OS_WIN
    constexpr quint32 first = 0;
#else
    constexpr quint32 first = 8; // On X11 and Wayland.
#endif
    return kOnMac ? 0 : first + static_cast<quint32>(keys.find(usKey));
}

/// What the keypad's digits are with Num Lock off.
constexpr std::array kKeypad{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left,
                             Qt::Key_Clear,  Qt::Key_Right, Qt::Key_Home, Qt::Key_Up,       Qt::Key_PageUp};

bool isDigit(int code) {
    return code >= Qt::Key_0 && code <= Qt::Key_9;
}

} // namespace

Key Key::of(const QKeyEvent& event) {
    int code = event.key() == Qt::Key_Enter ? Qt::Key_Return : event.key();
    if (event.modifiers().testFlag(Qt::KeypadModifier))
        return {isDigit(code) ? kKeypad[code - Qt::Key_0] : code};
    // Qt raises letters to capitals, which makes one key of the Turkish i and ı.
    if (event.text() == QChar(kDotlessI))
        code = kDotlessI;
    else if (code == kDottedCapitalI)
        code = Qt::Key_I;
    const bool writesCharacter = code > Qt::Key_Space && code < Qt::Key_Escape;
    const bool deadKey = code >= Qt::Key_Dead_Grave && code <= Qt::Key_Dead_Longsolidusoverlay;
    return {code, (writesCharacter || deadKey) && !kOnMac ? event.nativeScanCode() : 0};
}

Key Key::exactlyOf(const QKeyEvent& event) {
    const Key key = of(event);
    const auto digit = std::ranges::find(kKeypad, key.code);
    const bool onPad = event.modifiers().testFlag(Qt::KeypadModifier);
    return onPad && digit != kKeypad.end() ? onKeypad(static_cast<int>(digit - kKeypad.begin())) : key;
}

Key Key::onKeypad(int digit) {
    return {Qt::Key_0 + digit, kKeypadPlaces + digit};
}

bool isModifier(int key) {
    return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
           key == Qt::Key_unknown || key == 0;
}

std::optional<int> digitOf(const QKeyEvent& event) {
    const int code = event.key();
    if (isDigit(code))
        return code - Qt::Key_0;
    for (int digit = 0; digit <= 9; ++digit) {
        if (event.modifiers().testFlag(Qt::KeypadModifier) && code == kKeypad[digit] &&
            (digit % 2 == 1 || digit == 0))
            return digit;
        if (!kOnMac && event.nativeScanCode() == placeOf(static_cast<char>('0' + digit)))
            return digit;
    }
    return std::nullopt;
}

QLocale Key::keyboardLanguage() {
    return QGuiApplication::inputMethod()->locale();
}

Key Key::atPlaceOf(char usLetter, const QLocale& keyboard) {
    const bool azerty = keyboard.name() == "fr_FR" || keyboard.name() == "fr_BE";
    return {azerty && usLetter == 'W' ? 'Z' : azerty && usLetter == 'A' ? 'Q' : usLetter, placeOf(usLetter)};
}

Key Key::latin() const {
    const bool isLatin =
        code >= Qt::Key_Escape || QChar::script(static_cast<char32_t>(code)) <= QChar::Script_Latin;
    for (const char usKey : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ,"))
        if (!isLatin && place != 0 && placeOf(usKey) == place)
            return {usKey};
    return *this;
}

std::optional<Key> Key::fromSetting(const QString& text) {
    bool hasCode = false;
    bool hasPlace = false;
    const Key key{text.section('/', 0, 0).toInt(&hasCode), text.section('/', 1).toUInt(&hasPlace)};
    const bool known = (key.code >= Qt::Key_Space && key.code <= QChar::LastValidCodePoint) ||
                       (key.code >= Qt::Key_Escape && key.code < Qt::Key_unknown);
    return hasCode && hasPlace && known ? std::optional(key) : std::nullopt;
}

QString Key::toSetting() const {
    return QString::number(code) + '/' + QString::number(place);
}

QString Key::name() const {
    if (place >= kKeypadPlaces)
        return QObject::tr("Num %1").arg(place - kKeypadPlaces);
    switch (code) {
    // A Turkish keyboard has two I's, and its keys show the capitals: I for ı, and İ for i.
    case kDotlessI: return "I";
    case Qt::Key_I:
        return keyboardLanguage().language() == QLocale::Turkish && place != placeOf('I') ? "İ" : "I";
    case Qt::Key_Space: return QObject::tr("Space");
    case Qt::Key_Return: return "Enter";
    case Qt::Key_Up: return "↑";
    case Qt::Key_Down: return "↓";
    case Qt::Key_Left: return "←";
    case Qt::Key_Right: return "→";
    default: return QKeySequence(code).toString(QKeySequence::PortableText);
    }
}

} // namespace jobhunt::ui
