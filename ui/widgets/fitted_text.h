#pragma once

#include "ui/look/theme.h"

#include <QPainter>

namespace jobhunt::ui {

inline constexpr int kSmallestType = 8;

/// Draws text in the painter's pen at `pixels`, or as much smaller as it takes to fit: translations differ in
/// length, and a layout must not move when a figure grows.
inline void drawFitted(QPainter& painter, const QRectF& area, int flags, const QString& text, int pixels,
                       bool bold = false) {
    for (painter.setFont(fontOf(pixels, bold)); pixels > kSmallestType;
         painter.setFont(fontOf(--pixels, bold))) {
        const QSizeF needed = painter.boundingRect(area, flags, text).size();
        if (needed.width() <= area.width() && needed.height() <= area.height() + 2)
            break;
    }
    if (pixels <= kSmallestType && (flags & Qt::TextWordWrap) == 0) {
        // A line that is too long even in the smallest type is condensed.
        constexpr double narrowest = 0.7;
        const double share = area.width() / std::max(1.0, painter.boundingRect(area, flags, text).width());
        QFont condensed = painter.font();
        condensed.setStretch(static_cast<int>(100 * std::clamp(share, narrowest, 1.0)));
        painter.setFont(condensed);
    }
    painter.drawText(area, flags | Qt::TextDontClip, text);
}

/// The nearest size below of the few that running text comes in. Sizes a pixel apart look like a mistake, and
/// each costs a font and its glyphs.
inline int inTypeScale(double pixels) {
    constexpr int finest = 13;
    const int whole = qRound(pixels);
    return whole <= finest ? whole : whole - (whole - finest) % 3;
}

/// How much larger than in a small window to draw things that have no size of their own.
inline double zoomFor(QSize page) {
    return std::clamp(std::min(page.width() / 860.0, page.height() / 680.0), 1.0, 3.0);
}

} // namespace jobhunt::ui
