#include "ui/settings/key.h"

#include <QKeyEvent>
#include <QKeySequence>
#include <QLocale>

#include <array>
#include <string_view>

namespace jobhunt::ui {
namespace {

constexpr int kDotlessI = 0x131;
constexpr int kDottedCapitalI = 0x130;

quint32 placeOfLetter(char usLetter) {
#ifdef Q_OS_MACOS
    // macOS numbers its keys in this order; one is added, since 0 means no place.
    return static_cast<quint32>(
               std::string_view("ASDFHGZXCV.BQWERYT.............OU.IP.LJ.K....NM").find(usLetter)) +
           1;
#else
    // The PC's scan codes run along the three rows. X11 and Wayland add 8.
#ifdef Q_OS_WIN
    constexpr quint32 first = 16;
#else
    constexpr quint32 first = 16 + 8;
#endif
    return first +
           static_cast<quint32>(std::string_view("QWERTYUIOP....ASDFGHJKL.....ZXCVBNM").find(usLetter));
#endif
}

quint32 placeOfEvent(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    return event.nativeScanCode() == 0 ? 0 : event.nativeVirtualKey() + 1;
#else
    return event.nativeScanCode();
#endif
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
    return {code, writesCharacter || deadKey ? placeOfEvent(event) : 0};
}

std::optional<int> digitOf(const QKeyEvent& event) {
    const int code = event.key();
    if (isDigit(code))
        return code - Qt::Key_0;
    for (int digit = 0; digit <= 9; ++digit) {
        if (event.modifiers().testFlag(Qt::KeypadModifier) && code == kKeypad[digit] &&
            (digit % 2 == 1 || digit == 0))
            return digit;
#ifndef Q_OS_MACOS
        // The row of digits comes just before that of Q: 1 to 9, and then 0.
        if (placeOfEvent(event) == placeOfLetter('Q') - 14 + (digit + 9) % 10)
            return digit;
#endif
    }
    return std::nullopt;
}

Key Key::atPlaceOf(char usLetter) {
    return {usLetter, placeOfLetter(usLetter)};
}

Key Key::latin() const {
    if (code >= Qt::Key_Escape || QChar::script(static_cast<char32_t>(code)) <= QChar::Script_Latin)
        return *this;
    for (char letter = 'A'; letter <= 'Z'; ++letter)
        if (placeOfLetter(letter) == place)
            return {letter};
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
    switch (code) {
    case kDotlessI: return QChar(kDotlessI);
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
