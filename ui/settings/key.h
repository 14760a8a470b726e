#pragma once

#include <QLocale>

#include <optional>

class QKeyEvent;

namespace jobhunt::ui {

/// A key of the keyboard, whatever the state of Shift, Caps Lock and Num Lock.
struct Key {
    int code = 0;      ///< A Qt::Key, or the character of a letter that Qt has no name for.
    quint32 place = 0; ///< Where it is on the keyboard; 0 for a key that goes by its name alone.

    static Key of(const QKeyEvent& event);
    /// The same, but a key of the keypad is itself, and not the arrow that is written on it.
    static Key exactlyOf(const QKeyEvent& event);
    static Key onKeypad(int digit);
    /// The key that lies where a US keyboard has this letter. Qt does not say what is written on a key, so
    /// its name is the US one, or the French one if the keyboard's language is French.
    static Key atPlaceOf(char usLetter, const QLocale& keyboard = keyboardLanguage());
    static QLocale keyboardLanguage();

    static std::optional<Key> fromSetting(const QString& text);
    [[nodiscard]] QString toSetting() const;

    [[nodiscard]] bool isSameAs(const Key& other) const {
        return place != 0 && other.place != 0 ? place == other.place : code == other.code;
    }

    /// On a layout without Latin letters, the letter that a US keyboard has here. Otherwise the key itself.
    [[nodiscard]] Key latin() const;

    [[nodiscard]] QString name() const;

    bool operator==(const Key&) const = default;
};

/// Shift and its like, which cannot be bound.
bool isModifier(int key);

/// The digit on a key, even where it needs Shift (as on AZERTY) or Num Lock. The keypad's arrows stay arrows.
std::optional<int> digitOf(const QKeyEvent& event);

} // namespace jobhunt::ui
