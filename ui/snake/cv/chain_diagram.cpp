#include "ui/snake/cv/chain_diagram.h"

#include "ui/look/style.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/widgets/fitted_text.h"

#include <QStyleOptionGraphicsItem>

namespace jobhunt::ui {
namespace {

constexpr int kBoxesInARow = 3;
constexpr QSizeF kBox(196, 62);
constexpr QSizeF kGap(62, 30);
constexpr double kMargin = 14;

void paintLink(QPainter& painter, const QRectF& from, const QRectF& to, const QString& role) {
    const bool down = to.top() > from.top();
    const QPointF ahead = down ? QPointF(0, 1) : QPointF(to.left() > from.left() ? 1 : -1, 0);
    const QPointF aside(ahead.y(), ahead.x());
    const QPointF reach(ahead.x() * kBox.width() / 2, ahead.y() * kBox.height() / 2);
    const QLineF line(from.center() + reach, to.center() - reach);
    painter.setPen(QPen(colours().muted, 1.5));
    painter.drawLine(line);
    painter.drawPolyline(
        QPolygonF{line.p2() - 8 * ahead + 4 * aside, line.p2(), line.p2() - 8 * ahead - 4 * aside});
    const QPointF corner = line.center() + (down ? QPointF(4, -10) : QPointF(-kGap.width() / 2, -20));
    drawFitted(painter, {corner, QSizeF(kGap.width(), 16)}, Qt::AlignCenter, role, 11);
}

} // namespace

ChainDiagram::ChainDiagram(const std::vector<snake::Layer>& layers)
    : layers_(layers.rbegin(), layers.rend()) {
    setFlag(ItemUsesExtendedStyleOption);
}

std::function<MultiplierBreakdown::Diagram()> ChainDiagram::drawing(const std::vector<snake::Layer>& layers) {
    return [layers] {
        auto* chain = new ChainDiagram(layers);
        return MultiplierBreakdown::Diagram{chain, chain->lines().join('\n')};
    };
}

QRectF ChainDiagram::boxAt(int index) {
    const int row = index / kBoxesInARow;
    const int column = row % 2 == 0 ? index % kBoxesInARow : kBoxesInARow - 1 - index % kBoxesInARow;
    return {QPointF(column * (kBox + kGap).width(), row * (kBox + kGap).height()), kBox};
}

QRectF ChainDiagram::boundingRect() const {
    return (boxAt(0) | boxAt(std::min(count(), kBoxesInARow - 1)) | boxAt(count()))
        .adjusted(-kMargin, -kMargin, kMargin, kMargin);
}

QStringList ChainDiagram::lines() const {
    QStringList lines;
    for (const snake::Layer& layer : layers_)
        lines << nameOf(layer.label) + ": " + times(layer.total);
    return lines;
}

void ChainDiagram::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    const QRectF exposed =
        option->exposedRect.adjusted(-kGap.width(), -kGap.height(), kGap.width(), kGap.height());
    for (int index = 0; index <= count(); ++index) {
        if (!exposed.intersects(boxAt(index)))
            continue;
        paintBox(*painter, index);
        if (index < count())
            paintLink(*painter, boxAt(index), boxAt(index + 1), index == 0 ? "snake_" : "wrapped_");
    }
}

void ChainDiagram::paintBox(QPainter& painter, int index) const {
    const bool species = index == count();
    Plate{.focused = species}.paint(painter, boxAt(index));
    QRectF text = boxAt(index).adjusted(10, 6, -8, -6);
    painter.setPen(colours().text);
    if (index == 0) {
        drawFitted(painter, text, Qt::AlignCenter, ": Game", 14, true);
        return;
    }
    const snake::Layer& layer = layers_[index - 1];
    if (!species) {
        drawBadge(painter, {text.topLeft(), QSizeF(34, text.height())}, layer.label);
        text.setLeft(text.left() + 42);
    }
    text.setHeight(text.height() / 2);
    drawFitted(painter, text, Qt::AlignVCenter, nameOf(layer.label) + ' ' + stepOf(layer), 13, true);
    painter.setPen(colours().accent);
    drawFitted(painter, text.translated(0, text.height()), Qt::AlignVCenter,
               "multiplier() = " + shortened(layer.total.text()), 13);
}

} // namespace jobhunt::ui
