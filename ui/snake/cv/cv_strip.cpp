#include "ui/snake/cv/cv_strip.h"

#include "ui/look/style.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

namespace jobhunt::ui {
namespace {

/// How far each layer stands out round the one inside it, as a share of the strip's height.
constexpr double kFlatTileHeight = 60;
constexpr double kLayerShare = 0.02;
constexpr double kUsualTileHeight = 100;

} // namespace

void CvTile::display(Content content) {
    content_ = std::move(content);
    setAccessibleName(
        QStringList{content_.name + ' ' + content_.step, content_.total, content_.remark}.join(", "));
    setPlainToolTip(*this, content_.about);
    update();
}

void CvTile::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // A flat tile, as on the card bench, has its picture beside its figures, and no remark.
    const bool flat = height() < 0.9 * width() && content_.remark.isEmpty();
    const double tall = flat ? kFlatTileHeight : kUsualTileHeight;
    const double zoom = std::min(height() / tall, width() / (flat ? 80.0 : 68.0));
    if (hasFocus() || content_.isNew || (underMouse() && focusPolicy() != Qt::NoFocus))
        Plate{8 * zoom, hasFocus(), underMouse() || content_.isNew}.paint(painter, rect());

    if (hasFocus() && !content_.key.isEmpty()) { // The CV is full, and this card is the one to go.
        painter.setPen(QPen(colours().warning, 3 * zoom));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5 * zoom, 1.5 * zoom, -1.5 * zoom, -1.5 * zoom),
                                7 * zoom, 7 * zoom);
    }

    QRectF rest(3, (height() - (tall - 6) * zoom) / 2, width() - 6, 0);
    const auto row = [&](double rowHeight) {
        rest = {rest.bottomLeft(), QSizeF(rest.width(), rowHeight * zoom)};
        return rest;
    };
    const auto write = [&](double rowHeight, const QString& text, const QColor& colour, int pixels, bool bold,
                           int wrap = 0) {
        painter.setPen(colour);
        drawFitted(painter, row(rowHeight), Qt::AlignCenter | wrap, text, qRound(pixels * zoom), bold);
    };
    painter.setOpacity(content_.spent ? 0.4 : 1);
    const QRectF beside(width() / 2.0 - 36 * zoom, rest.top() + 27 * zoom, 24 * zoom, 24 * zoom);
    content_.picture(painter, flat ? beside : row(26));
    painter.setOpacity(1);
    write(25, content_.name, colours().text, 10, false, Qt::TextWordWrap);
    if (flat)
        rest.setLeft(beside.right());
    write(14, content_.step, colours().muted, 12, true);
    write(16, content_.total, colours().text, 14, true);
    write(13, content_.remark, figureColourOf(content_.remarkTone), 10, false);
    if (!content_.key.isEmpty()) {
        const QRectF cap(2 * zoom, 2 * zoom, 17 * zoom, 17 * zoom);
        Plate{4 * zoom}.paint(painter, cap);
        painter.setPen(colours().text);
        drawFitted(painter, cap, Qt::AlignCenter, content_.key, qRound(11 * zoom), true);
    }
}

CvStrip::CvStrip(int places) : places_(places), species_(new CvTile(this)) {
    setAccessibleName(tr("Her CV, from the inside out"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    species_->setFocusPolicy(Qt::NoFocus);
    for (int place = 1; place <= places + 1; ++place) {
        auto* tile = tiles_.emplace_back(new CvTile(this));
        tile->setObjectName("place-" + QString::number(place));
        tile->setFocusPolicy(Qt::StrongFocus);
        tile->setAttribute(Qt::WA_Hover);
        tile->setCursor(Qt::OpenHandCursor);
    }
}

void CvStrip::display(const std::vector<CvTile::Content>& layers) {
    cards_ = static_cast<int>(layers.size()) - 1;
    species_->display(layers.front());
    for (int place = 0; CvTile * tile : tiles_) {
        if (++place <= cards_)
            tile->display(layers[place]);
        tile->setVisible(place <= cards_);
    }
    arrange();
    update();
}

QRectF CvStrip::layerArea(int layer) const {
    const int outermost = std::max(cards_, places_);
    const double inset = 1 + (outermost - layer) * std::min(kLayerShare, 0.2 / outermost) * height();
    return {QPointF(inset, inset), QPointF(1 + (layer + 1) * columnWidth(), height() - inset)};
}

void CvStrip::arrange() {
    const QRectF innermost = layerArea(0).adjusted(1, 1, -1, -1);
    species_->setGeometry(innermost.toRect());
    for (int layer = 0; CvTile * tile : tiles_)
        tile->setGeometry(
            QRectF(++layer * columnWidth() + 3, innermost.top(), columnWidth() - 4, innermost.height())
                .toRect());
}

int CvStrip::placeAt(int x) const {
    return std::clamp(static_cast<int>(x / columnWidth()) - 1, 0, std::max(0, cards_ - 1));
}

void CvStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int layer = std::max(cards_, places_); layer >= 0; --layer) {
        const QRectF area = layerArea(layer);
        const bool worn = layer <= cards_;
        painter.setPen(QPen(layer > places_ ? colours().warning
                            : worn          ? colours().frame
                                            : colours().line,
                            1, worn ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(worn ? blend(colours().surface, colours().line, layer % 2 == 0 ? 0 : 0.3F)
                              : colours().window);
        painter.drawRoundedRect(area, 0.1 * area.height(), 0.1 * area.height());
        painter.setPen(colours().muted);
        if (!worn)
            drawFitted(painter, tiles_[layer - 1]->geometry(), Qt::AlignCenter, QString::number(layer),
                       height() / 9);
    }
}

} // namespace jobhunt::ui
