#include "ui/snake/bench/chain_diagram.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace jobhunt::ui {
namespace {

constexpr QSizeF kBox(230, 42);
constexpr double kLinkLength = 28;
constexpr double kDiagramMargin = 6;

} // namespace

QRectF ChainDiagram::boxOf(int layer) const {
    const QRectF box(QPointF(0, (count() - layer) * (kBox.height() + kLinkLength)), kBox);
    return layer == count() ? box.adjusted(0, kBox.height() / 2, 0, 0) : box; // The player shows no value.
}

QRectF ChainDiagram::boundingRect() const {
    return (boxOf(count()) | boxOf(0)) + QMarginsF(1, 1, 1, 1) * kDiagramMargin;
}

void ChainDiagram::showCall(std::optional<int> layer, QString call, QStringList messages,
                            QStringList values) {
    lit_ = layer;
    messages_ = std::move(messages);
    values_ = std::move(values);
    call_ = std::move(call);
    update();
}

QString ChainDiagram::inWords() const {
    QStringList lines;
    for (int layer = count() - 1; layer >= 0; --layer)
        lines << chain_[layer].className + ": " + valueOf(layer);
    return lines.join('\n');
}

void ChainDiagram::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    paintAll(*painter, colours());
}

void ChainDiagram::paintAll(QPainter& painter, const Colours& theme) const {
    paintBox(painter, count(), theme);
    for (int layer = count() - 1; layer >= 0; --layer) {
        paintLinkTo(painter, layer, theme);
        paintBox(painter, layer, theme);
    }
}

void ChainDiagram::paintBox(QPainter& painter, int layer, const Colours& theme) const {
    const QRectF box = boxOf(layer);
    const bool lit = layer == lit_;
    const QColor ink = lit ? theme.onAccent : theme.text;
    painter.setPen(QPen(lit ? theme.accent : theme.frame, 1.2));
    painter.setBrush(lit ? theme.accent : theme.surface);
    painter.drawRect(box);

    const QRectF head(box.topLeft(), QSizeF(box.width(), kBox.height() / 2));
    QFont underlined = fontOf(13, true);
    underlined.setUnderline(true); // UML's sign of an object, as against a class.
    painter.setFont(underlined);
    painter.setPen(ink);
    const QString name = ": " + (layer == count() ? "Player" : chain_[layer].className);
    painter.drawText(head, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(name, Qt::ElideRight, qRound(head.width())));
    if (layer == count())
        return;
    painter.setFont(fontOf(13));
    painter.drawText(head.translated(0, head.height()), Qt::AlignCenter, call_ + ' ' + valueOf(layer));
    painter.setPen(lit ? ink : theme.line);
    painter.drawLine(head.bottomLeft(), head.bottomRight());
}

void ChainDiagram::paintLinkTo(QPainter& painter, int layer, const Colours& theme) const {
    const QPointF tip(0.35 * kBox.width(), boxOf(layer).top());
    const QPointF start = tip - QPointF(0, kLinkLength);
    painter.setPen(QPen(theme.muted, 1.2));
    painter.setBrush(theme.muted);
    painter.drawLine(start, tip);
    painter.drawPolyline(QPolygonF{tip + QPointF(-4, -7), tip, tip + QPointF(4, -7)});
    // The filled diamond: each object owns the next.
    painter.drawPolygon(
        QPolygonF{start, start + QPointF(3.5, 5), start + QPointF(0, 10), start + QPointF(-3.5, 5)});
    painter.setFont(fontOf(13));
    painter.drawText(QRectF(0, start.y(), tip.x() - 9, kLinkLength), Qt::AlignRight | Qt::AlignVCenter,
                     layer + 1 == count() ? "snake_" : "wrapped_");
    painter.setPen(theme.accent);
    painter.setFont(fontOf(13, true));
    painter.drawText(QRectF(tip.x() + 10, start.y(), kBox.width(), kLinkLength), Qt::AlignVCenter,
                     messages_.value(layer));
}

QByteArray ChainDiagram::svgOf(const std::vector<ChainObject>& chain) {
    const ChainDiagram diagram(chain);
    QBuffer file;
    QSvgGenerator generator;
    generator.setOutputDevice(&file);
    generator.setTitle("JobHunt");
    generator.setDescription(QObject::tr("A chain of decorators"));
    generator.setSize(diagram.boundingRect().size().toSize());
    generator.setViewBox(diagram.boundingRect());
    QPainter painter(&generator);
    painter.fillRect(diagram.boundingRect(), Qt::white);
    diagram.paintAll(painter, coloursOf(false));
    painter.end();
    return file.data();
}

} // namespace jobhunt::ui
