#include "ui/look/art.h"

#include "ui/look/theme.h"

#include <QFile>
#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QResource>
#include <QSvgRenderer>

namespace jobhunt::ui {
namespace {

/// Lettering is laid out at this size, and scaled.
constexpr int kEm = 40;
constexpr double kOutlineShare = 0.25;

QString pathOf(const QString& name) {
    return ":/art/" + name + ".svg";
}

} // namespace

bool hasArt(const QString& name) {
    return QFile::exists(pathOf(name));
}

QByteArray artFile(const QString& name) {
    return QResource(":/art/" + name).uncompressedData();
}

void renderArt(QPainter& painter, const QRectF& area, const QString& name) {
    QSvgRenderer(pathOf(name)).render(&painter, area);
}

void drawArt(QPainter& painter, const QRectF& area, const QString& name) {
    drawCached(painter, around(area.center(), std::min(area.width(), area.height())), {"art", name},
               [&](QPainter& into, const QRectF& unit) { renderArt(into, unit, name); });
}

Picture art(const QString& name) {
    return [name](QPainter& painter, const QRectF& area) { drawArt(painter, area, name); };
}

QIcon applicationIcon() {
    return QPixmap::fromImage(cachedImage({64, 64}, {"icon"}, [](QPainter& painter, const QRectF& unit) {
        renderArt(painter, unit, "jobhunt");
    }));
}

double widthOfLettering(const QString& text, double height) {
    return height * (QFontMetricsF(fontOf(kEm, true)).horizontalAdvance(text) / kEm + kOutlineShare);
}

void drawLettering(QPainter& painter, const QRectF& area, const QString& text, double height,
                   const QColor& fill, const QColor& outline) {
    QPainterPath path;
    path.addText(0, 0, fontOf(kEm, true), text);
    const QRectF bounds = path.boundingRect();
    if (bounds.isEmpty())
        return;
    const double scale = std::min(height / kEm, area.width() / (bounds.width() + kEm * kOutlineShare));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    if (outline.alpha() > 0)
        painter.strokePath(path,
                           QPen(outline, kEm * kOutlineShare, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, fill);
    painter.restore();
}

QIcon iconOf(const Picture& picture, const QColor& background) {
    QPixmap pixmap(96, 96);
    pixmap.fill(background);
    if (picture) {
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(pixmap.width(), pixmap.height());
        picture(painter, {0, 0, 1, 1});
    }
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Qt would tint it.
    return icon;
}

} // namespace jobhunt::ui
