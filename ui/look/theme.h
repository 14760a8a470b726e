#pragma once

#include <QColor>
#include <QFont>

namespace jobhunt::ui {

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

void applyTheme(bool dark);

/// A colour between two, from 0 for the first to 1 for the second.
QColor blend(const QColor& from, const QColor& to, float share);

/// The application's font at a size in pixels.
QFont fontOf(int pixels, bool bold = false);

} // namespace jobhunt::ui
