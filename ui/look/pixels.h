#pragma once

#include <QPixmap>
#include <QRegion>
#include <QTransform>

#include <functional>

class QPainter;

// Drawing that is sharp at any scale, and quick: once into the device's own pixels, and then by copying.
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
QRegion exposedPixels(const QPainter& painter, const QRect& all = {0, 0, 1 << 15, 1 << 15});

/// `picture` as it is kept under `key`. It is handed an area at (0, 0) that is 1 wide.
QPixmap cachedPixmap(QSize pixels, const QString& key, const Picture& picture);
/// Draws such a pixmap of exactly the device's pixels.
void drawCached(QPainter& painter, const QRectF& area, const QString& key, const Picture& picture);

} // namespace jobhunt::ui
