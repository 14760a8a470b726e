#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

namespace jobhunt::ui {

inline constexpr QRgb kGold = 0xFFC93C;
inline constexpr QRgb kMint = 0x5ED4A8;

/// Every colour that is not part of a picture.
struct Colours {
    QColor window;
    QColor surface; ///< Cards, panels and buttons.
    QColor line;
    QColor text;
    QColor muted; ///< Text of less weight.
    QColor accent;
    QColor onAccent;
    QColor warning;
    QColor floor;
    QColor floorAlternate;
    QColor frame; ///< Round the board.
};

const Colours& coloursOf(bool dark);

/// Those of the theme in force.
const Colours& colours();

[[nodiscard]] inline bool isDarkTheme() {
    return &colours() == &coloursOf(true);
}
/// The colours round a board: deep shades of `tint`, with light text in both themes.
Colours stageColours(const QColor& tint);
/// Widgets take their colours from these roles, and so follow a theme or a stage by themselves: Base is the
/// surface, Mid the line, PlaceholderText the muted text, Link the accent, and BrightText the warning.
QPalette paletteOf(const Colours& theme);
void applyTheme(bool dark);

/// A colour between two, from 0 for the first to 1 for the second.
QColor blend(const QColor& from, const QColor& to, float share);

/// The application's font at a size in pixels, for lettering in a picture.
QFont fontOf(int pixels, bool bold = false);

} // namespace jobhunt::ui
