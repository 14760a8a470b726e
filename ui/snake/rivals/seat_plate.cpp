#include "ui/snake/rivals/seat_plate.h"

#include "ui/look/style.h"
#include "ui/snake/drawing/snake_drawing.h"
#include "ui/widgets/fitted_text.h"

#include <QPaintEvent>

namespace jobhunt::ui {

SeatPlate::SeatPlate(SnakeLook look) : look_(look) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void SeatPlate::display(const Content& content) {
    Content before = std::exchange(content_, content);
    if (before == content)
        return;
    setAccessibleName(tr("%1: score %2, multiplier %3, offers %4, stamina %5")
                          .arg(content.name, content.score, content.multiplier)
                          .arg(content.offers)
                          .arg(content.stamina) +
                      (content.matchPoints.isEmpty()
                           ? QString()
                           : ", " + tr("match points %1").arg(content.matchPoints.mid(1))));
    before.stamina = content.stamina; // Nearly always it is all that has changed.
    update(before == content ? barArea().toAlignedRect() : rect());
}

QRectF SeatPlate::innerArea() const {
    return QRectF(rect()).adjusted(8 * zoom(), 3 * zoom(), -8 * zoom(), -4 * zoom());
}

QRectF SeatPlate::barArea() const {
    return innerArea().adjusted(0, innerArea().height() - 5 * zoom(), 0, 0);
}

void SeatPlate::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool barAlone = barArea().toAlignedRect().contains(event->rect());
    if (barAlone)
        painter.fillRect(event->rect(), colours().surface);
    else
        Plate{10 * zoom()}.paint(painter, rect());
    painter.setOpacity(content_.out ? 0.65 : 1);
    if (!barAlone)
        paintFigures(painter);
    paintBar(painter);
}

void SeatPlate::paintFigures(QPainter& painter) const {
    const double zoom = this->zoom();
    const QRectF inner = innerArea();
    QRectF row(inner.topLeft(), QSizeF(inner.width(), 15 * zoom));
    painter.setPen(QPen(look_.outline, zoom));
    painter.setBrush(look_.skin);
    painter.drawEllipse(QPointF(row.left() + 5 * zoom, row.center().y()), 5 * zoom, 5 * zoom);
    const double forPoints = content_.matchPoints.isEmpty() ? 0 : 30 * zoom;
    painter.setPen(colours().text);
    drawFitted(painter, row.adjusted(14 * zoom, 0, -forPoints, 0), Qt::AlignVCenter, content_.name,
               qRound(12 * zoom));
    drawFitted(painter, row.adjusted(row.width() - forPoints, 0, 0, 0), Qt::AlignVCenter | Qt::AlignRight,
               content_.matchPoints, qRound(13 * zoom), true);

    row = {row.bottomLeft(), QSizeF(row.width(), 19 * zoom)};
    const double pip = std::min(8.5 * zoom, 0.34 * row.width() / content_.offersWanted);
    const double pipsFrom = row.width() - content_.offersWanted * pip;
    drawFitted(painter, {row.topLeft(), QSizeF(0.58 * pipsFrom, row.height())}, Qt::AlignVCenter,
               content_.score, qRound(17 * zoom), true);
    painter.setPen(colours().accent);
    drawFitted(painter, row.adjusted(0.6 * pipsFrom, 0, pipsFrom - row.width() - 3 * zoom, 0),
               Qt::AlignVCenter | Qt::AlignRight, content_.multiplier, qRound(13 * zoom), true);
    painter.setPen(Qt::NoPen);
    for (int offer = 0; offer < content_.offersWanted; ++offer) {
        painter.setBrush(offer < content_.offers ? colours().accent : colours().line);
        painter.drawEllipse(QPointF(row.left() + pipsFrom + (offer + 0.5) * pip, row.center().y()), 0.4 * pip,
                            0.4 * pip);
    }
}

void SeatPlate::paintBar(QPainter& painter) const {
    QRectF bar = barArea();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().line);
    painter.drawRoundedRect(bar, 2 * zoom(), 2 * zoom());
    bar.setWidth(bar.width() * content_.stamina / 100);
    painter.setBrush(content_.stamina < 100 * kLowStamina ? colours().warning : colours().accent);
    painter.drawRoundedRect(bar, 2 * zoom(), 2 * zoom());
}

} // namespace jobhunt::ui
