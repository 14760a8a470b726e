#include "ui/settings/key.h"

#include <QKeyEvent>
#include <QKeySequence>
#include <QLocale>

#include <algorithm>
#include <array>
#include <string_view>

namespace jobhunt::ui {
namespace {

/// Above any real place.
constexpr quint32 kKeypadPlaces = 0x10000;
constexpr int kDotlessI = 0x131;
constexpr int kDottedCapitalI = 0x130;

/// The place of a letter, a digit or the comma of a US keyboard.
quint32 placeOf(char usKey, Numbering numbering) {
    // Each system's order, with a dot for any other key. One is added to macOS's, since 0 means no place.
    constexpr std::string_view mac = "ASDFHGZXCV.BQWERYT123465.97.80.OU.IP.LJ.K..,.NM";
    constexpr std::string_view pc = "..1234567890....QWERTYUIOP....ASDFGHJKL.....ZXCVBNM,";
    constexpr quint32 addedByX11 = 8; // Wayland too.
    if (numbering == Numbering::Mac)
        return static_cast<quint32>(mac.find(usKey)) + 1;
    return static_cast<quint32>(pc.find(usKey)) + (numbering == Numbering::Linux ? addedByX11 : 0);
}

quint32 placeOf(const QKeyEvent& event, Numbering numbering) {
    if (numbering != Numbering::Mac)
        return event.nativeScanCode();
    // Qt gives no scan codes there. The virtual key is the place, and A's is 0, as that of a made-up event
    // is.
    const bool madeUp = event.nativeVirtualKey() == 0 && !event.spontaneous();
    return madeUp ? 0 : event.nativeVirtualKey() + 1;
}

/// What the keypad's digits are with Num Lock off.
constexpr std::array kKeypad{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left,
                             Qt::Key_Clear,  Qt::Key_Right, Qt::Key_Home, Qt::Key_Up,       Qt::Key_PageUp};

bool isDigit(int code) {
    return code >= Qt::Key_0 && code <= Qt::Key_9;
}

} // namespace

Key Key::of(const QKeyEvent& event, Numbering numbering) {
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
    return {code, writesCharacter || deadKey ? placeOf(event, numbering) : 0};
}

Key Key::exactlyOf(const QKeyEvent& event, Numbering numbering) {
    const Key key = of(event, numbering);
    const auto digit = std::ranges::find(kKeypad, key.code);
    // macOS marks the arrows as keys of the keypad too, and has no Num Lock.
    const bool onPad = event.modifiers().testFlag(Qt::KeypadModifier) &&
                       (numbering != Numbering::Mac || isDigit(event.key()));
    return onPad && digit != kKeypad.end() ? onKeypad(static_cast<int>(digit - kKeypad.begin())) : key;
}

Key Key::onKeypad(int digit) {
    return {Qt::Key_0 + digit, kKeypadPlaces + digit};
}

bool isModifier(int key) {
    return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
           key == Qt::Key_unknown || key == 0;
}

std::optional<int> digitOf(const QKeyEvent& event, Numbering numbering) {
    const int code = event.key();
    if (isDigit(code))
        return code - Qt::Key_0;
    for (int digit = 0; digit <= 9; ++digit) {
        if (event.modifiers().testFlag(Qt::KeypadModifier) && code == kKeypad[digit] &&
            (digit % 2 == 1 || digit == 0))
            return digit;
        if (placeOf(event, numbering) == placeOf(static_cast<char>('0' + digit), numbering))
            return digit;
    }
    return std::nullopt;
}

Key Key::atPlaceOf(char usLetter, Numbering numbering) {
    return {usLetter, placeOf(usLetter, numbering)};
}

bool Key::isLatin() const {
    return code >= Qt::Key_Escape || QChar::script(static_cast<char32_t>(code)) <= QChar::Script_Latin;
}

Key Key::latin(Numbering numbering) const {
    for (const char usKey : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ,"))
        if (!isLatin() && placeOf(usKey, numbering) == place)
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

// A Turkish keyboard has two I's, and its keys show the capitals: I for ı, and İ for i.
Key Key::labelledFor(const KeyboardLayout& layout) const {
    const int written = layout.contains(place) ? layout.at(place) : code;
    const bool dotted = written == Qt::Key_I &&
                        std::ranges::count(layout, kDotlessI, &KeyboardLayout::value_type::second) > 0;
    return {dotted ? kDottedCapitalI : written, place};
}

QString Key::name() const {
    if (place >= kKeypadPlaces)
        return QObject::tr("Num %1").arg(place - kKeypadPlaces);
    switch (code) {
    case kDotlessI: return "I";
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
