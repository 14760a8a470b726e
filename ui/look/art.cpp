#include "ui/look/art.h"

#include "ui/look/theme.h"

#include <QFile>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace jobhunt::ui {
namespace {

QString pathOf(const QString& name) {
    return ":/art/" + name + ".svg";
}

QPixmap rendered(QSize pixels, const Picture& picture) {
    QPixmap pixmap(pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels.width(), pixels.width());
    picture(painter, QRectF(0, 0, 1, 1.0 * pixels.height() / pixels.width()));
    return pixmap;
}

} // namespace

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
        pixmap = rendered(pixels, picture);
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

bool hasArt(const QString& name) {
    return QFile::exists(pathOf(name));
}

void renderArt(QPainter& painter, const QRectF& area, const QString& name) {
    QSvgRenderer(pathOf(name)).render(&painter, area);
}

void drawArt(QPainter& painter, const QRectF& area, const QString& name) {
    drawCached(painter, around(area.center(), std::min(area.width(), area.height())), name,
               [&](QPainter& into, const QRectF& unit) { renderArt(into, unit, name); });
}

Picture art(const QString& name) {
    return [name](QPainter& painter, const QRectF& area) { drawArt(painter, area, name); };
}

QIcon applicationIcon() {
    return rendered({64, 64},
                    [](QPainter& painter, const QRectF& unit) { renderArt(painter, unit, "jobhunt"); });
}

void drawLettering(QPainter& painter, const QRectF& area, const QString& text, double height,
                   const QColor& fill, const QColor& outline) {
    constexpr int em = 40;
    QPainterPath path;
    path.addText(0, 0, fontOf(em, true), text);
    const QRectF bounds = path.boundingRect();
    if (bounds.isEmpty())
        return;
    const double scale = std::min(height / em, area.width() / (bounds.width() + em / 4.0));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    if (outline.alpha() > 0)
        painter.strokePath(path, QPen(outline, em / 4.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, fill);
    painter.restore();
}

} // namespace jobhunt::ui
