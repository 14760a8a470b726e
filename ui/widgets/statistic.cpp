#include "ui/widgets/statistic.h"

#include "ui/look/style.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

namespace jobhunt::ui {

Statistic::Statistic(const char* name) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Statistic::display(const Content& content) {
    if (content == content_)
        return;
    if (content.exact != content_.exact)
        setPlainToolTip(*this, content.exact);
    content_ = content;
    setAccessibleName(content.caption + ": " + content.value);
    update();
}

void Statistic::setSwell(double swell) {
    swell_ = swell;
    update();
}

void Statistic::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = height() / 48.0;
    Plate{.radius = 10 * zoom, .focused = content_.highlighted, .hovered = content_.highlighted}.paint(
        painter, rect());

    QRectF inner = QRectF(rect()).adjusted(10 * zoom, 4 * zoom, -10 * zoom, -4 * zoom);
    if (!content_.picture.isEmpty()) {
        drawArt(painter, QRectF(inner.left() - 3 * zoom, inner.top(), 36 * zoom, inner.height()),
                content_.picture);
        inner.setLeft(inner.left() + 40 * zoom);
    }
    const QRectF caption(inner.topLeft(), QSizeF(inner.width(), 15 * zoom));
    QRectF value(caption.bottomLeft(), inner.bottomRight());
    painter.setPen(content_.warning ? colours().warning : colours().muted);
    drawFitted(painter, caption, Qt::AlignLeft | Qt::AlignVCenter, content_.caption, qRound(12 * zoom),
               content_.warning);

    if (content_.meter) {
        const QRectF whole = value;
        value.setWidth((content_.notches > 1 ? 60 : 42) * zoom);
        paintMeter(painter,
                   QRectF(value.right() + 4 * zoom, whole.center().y() - 6 * zoom,
                          whole.right() - value.right() - 4 * zoom, 12 * zoom),
                   *content_.meter);
    }
    painter.setPen(content_.warning ? colours().warning : colours().text);
    painter.translate(value.left(), value.center().y());
    // Never past the edge, where a long number would lose its last digit.
    const double room =
        (width() - value.left()) /
        (QFontMetricsF(fontOf(qRound(19 * zoom), true)).horizontalAdvance(content_.value) + 4);
    const double swell = std::clamp(room, 1.0, swell_);
    painter.scale(swell, swell);
    drawFitted(painter, {0, -value.height() / 2, value.width(), value.height()},
               Qt::AlignLeft | Qt::AlignVCenter, content_.value, qRound(19 * zoom), true);
}

void Statistic::paintMeter(QPainter& painter, const QRectF& area, double filled) const {
    const double gap = area.height() / 5;
    const double width = (area.width() + gap) / content_.notches - gap;
    const double radius = std::min(area.height(), width) / 2.5;
    painter.setPen(Qt::NoPen);
    for (int notch = 0; notch < content_.notches; ++notch) {
        QRectF part(area.left() + notch * (width + gap), area.top(), width, area.height());
        painter.setBrush(colours().line);
        painter.drawRoundedRect(part, radius, radius);
        part.setWidth(width * std::clamp(filled * content_.notches - notch, 0.0, 1.0));
        painter.setBrush(content_.warning ? colours().warning : colours().accent);
        if (part.width() > 0.5)
            painter.drawRoundedRect(part, radius, radius);
    }
}

} // namespace jobhunt::ui
