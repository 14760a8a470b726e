#include "ui/look/pixels.h"

#include <QCache>
#include <QPaintEngine>
#include <QPainter>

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

QImage cachedImage(QSize pixels, PictureKey key, const Picture& picture) {
    constexpr qsizetype mostBytes = 10 << 20;
    static QCache<PictureKey, QImage> kept(mostBytes);
    key.add(pixels.width());
    key.add(pixels.height());
    if (const QImage* known = kept.object(key))
        return *known;
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels.width(), pixels.width());
    picture(painter, QRectF(0, 0, 1, 1.0 * pixels.height() / pixels.width()));
    painter.end();
    kept.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

void drawCached(QPainter& painter, const QRectF& area, const PictureKey& key, const Picture& picture) {
    const InPixels device(painter);
    const QRectF target = device.mapping().mapRect(area);
    if (const QSize pixels = target.size().toSize(); !pixels.isEmpty())
        painter.drawImage(target.topLeft().toPoint(), cachedImage(pixels, key, picture));
}

} // namespace jobhunt::ui
