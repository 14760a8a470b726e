#include "ui/look/art.h"

#include "ui/look/theme.h"

#include <QFile>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>

namespace jobhunt::ui {
namespace {

QString pathOf(const QString& name) {
    return ":/art/" + name + ".svg";
}

QPixmap rendered(int pixels, const Picture& picture) {
    QPixmap pixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels, pixels);
    picture(painter, QRectF(0, 0, 1, 1));
    return pixmap;
}

} // namespace

void drawCached(QPainter& painter, const QRectF& area, const QString& key, const Picture& picture) {
    const QTransform transform = painter.worldTransform();
    const double ratio = painter.device()->devicePixelRatioF();
    const QRectF target = transform.mapRect(area);
    const int pixels = qRound(target.width() * ratio);
    if (pixels <= 0)
        return;

    const QString fullKey = key + '/' + QString::number(pixels) + '/' + QString::number(qRound(ratio * 100));
    QPixmap pixmap;
    if (!QPixmapCache::find(fullKey, &pixmap)) {
        pixmap = rendered(pixels, picture);
        pixmap.setDevicePixelRatio(ratio);
        QPixmapCache::insert(fullKey, pixmap);
    }
    painter.setWorldTransform({});
    painter.drawPixmap(QPointF(std::round(target.x() * ratio), std::round(target.y() * ratio)) / ratio,
                       pixmap);
    painter.setWorldTransform(transform);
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
    return rendered(64, [](QPainter& painter, const QRectF& unit) { renderArt(painter, unit, "jobhunt"); });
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
