#pragma once

#include <QIcon>
#include <QRectF>
#include <QString>

#include <functional>

class QPainter;

namespace jobhunt::ui {

/// Draws something into an area.
using Picture = std::function<void(QPainter&, const QRectF&)>;

/// Draws `picture` into a square area through a pixmap of exactly the device's pixels, which is kept under
/// `key`. The picture is handed the area (0, 0, 1, 1).
void drawCached(QPainter& painter, const QRectF& area, const QString& key, const Picture& picture);

/// `name` is a file in resources/art, without ".svg".
bool hasArt(const QString& name);
void renderArt(QPainter& painter, const QRectF& area, const QString& name);
/// Cached, and centred in the area.
void drawArt(QPainter& painter, const QRectF& area, const QString& name);
Picture art(const QString& name);

QIcon applicationIcon();

/// One line of bold text, at most `height` high and shrunk to fit the area, in any scale of coordinates.
void drawLettering(QPainter& painter, const QRectF& area, const QString& text, double height,
                   const QColor& fill, const QColor& outline = Qt::transparent);

/// The square of side `side` round a point.
inline QRectF around(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

} // namespace jobhunt::ui
