#pragma once

#include <QIcon>
#include <QRectF>
#include <QRegion>
#include <QString>
#include <QTransform>

#include <functional>

class QPainter;

namespace jobhunt::ui {

/// Draws something into an area.
using Picture = std::function<void(QPainter&, const QRectF&)>;

/// While it lives, the painter counts in the device's pixels, and copies pixmaps without scaling them.
class InPixels {
public:
    explicit InPixels(QPainter& painter);
    InPixels(const InPixels&) = delete;
    InPixels& operator=(const InPixels&) = delete;
    ~InPixels();

    /// From the painter's coordinates as they were.
    [[nodiscard]] const QTransform& mapping() const { return mapping_; }

private:
    QPainter& painter_;
    QTransform world_;
    QTransform mapping_;
};

/// The part of `all` that is being repainted, in the painter's coordinates under InPixels. An item's style
/// option has only the rectangle round it.
QRegion exposedPixels(const QPainter& painter, const QRect& all);

/// `picture` as it is kept under `key`. It is handed an area at (0, 0) that is 1 wide.
QPixmap cachedPixmap(QSize pixels, const QString& key, const Picture& picture);
/// Draws such a pixmap of exactly the device's pixels.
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
