#pragma once

#include "ui/look/pixels.h"

#include <QIcon>

namespace jobhunt::ui {

/// `name` is a file in resources/art, without ".svg".
bool hasArt(const QString& name);
/// The bytes of a file in resources/art, by its whole name.
QByteArray artFile(const QString& name);
void renderArt(QPainter& painter, const QRectF& area, const QString& name);
/// Cached, and centred in the area.
void drawArt(QPainter& painter, const QRectF& area, const QString& name);
Picture art(const QString& name);

QIcon applicationIcon();

/// The room that drawLettering() needs, not to shrink a text.
double widthOfLettering(const QString& text, double height);
/// One line of bold text, at most `height` high and shrunk to fit the area, in any scale of coordinates.
void drawLettering(QPainter& painter, const QRectF& area, const QString& text, double height,
                   const QColor& fill, const QColor& outline = Qt::transparent);

/// The square of side `side` round a point.
inline QRectF around(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

/// A picture, if any, on a square, for a list.
QIcon iconOf(const Picture& picture, const QColor& background = Qt::transparent);

} // namespace jobhunt::ui
