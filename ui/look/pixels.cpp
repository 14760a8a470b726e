#include "ui/look/pixels.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>

namespace jobhunt::ui {

InPixels::InPixels(QPainter& painter) : painter_(painter), world_(painter.worldTransform()) {
    const double ratio = painter.device()->devicePixelRatioF();
    mapping_ = world_ * QTransform::fromScale(ratio, ratio);
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
}

InPixels::~InPixels() {
    painter_.setWorldTransform(world_);
}

QRegion exposedPixels(const QPainter& painter, const QRect& all) {
    const QRegion clip = painter.paintEngine()->systemClip();
    if (clip.isEmpty())
        return all;
    // The clip counts from the window's corner.
    const QPoint corner = painter.deviceTransform().map(QPointF()).toPoint();
    return clip.translated(-corner) & all;
}

QPixmap cachedPixmap(QSize pixels, const QString& key, const Picture& picture) {
    const QString fullKey =
        key + '/' + QString::number(pixels.width()) + '/' + QString::number(pixels.height());
    QPixmap pixmap;
    if (!QPixmapCache::find(fullKey, &pixmap)) {
        pixmap = QPixmap(pixels);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(pixels.width(), pixels.width());
        picture(painter, QRectF(0, 0, 1, 1.0 * pixels.height() / pixels.width()));
        painter.end();
        QPixmapCache::insert(fullKey, pixmap);
    }
    return pixmap;
}

void drawCached(QPainter& painter, const QRectF& area, const QString& key, const Picture& picture) {
    const InPixels device(painter);
    const QRectF target = device.mapping().mapRect(area);
    if (const QSize pixels = target.size().toSize(); !pixels.isEmpty())
        painter.drawPixmap(target.topLeft().toPoint(), cachedPixmap(pixels, key, picture));
}

} // namespace jobhunt::ui
