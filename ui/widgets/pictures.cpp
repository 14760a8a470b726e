#include "ui/widgets/pictures.h"

#include "ui/look/art.h"
#include "ui/look/style.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace jobhunt::ui {

void PictureBox::setPicture(Picture picture) {
    picture_ = std::move(picture);
    update();
}

QSize PictureBox::sizeHint() const {
    return QSize(1, 1) * qRound(ems_ * emOf(font()));
}

void PictureBox::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (picture_)
        picture_(painter, around(QRectF(rect()).center(), std::min(width(), height())));
}

Meter::Meter(const char* name, Shape shape) : shape_(shape) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Meter::display(const Reading& reading, const QString& words) {
    if (std::exchange(reading_, reading) != reading)
        update();
    if (words != accessibleName()) {
        setAccessibleName(words);
        setToolTip(plainToolTip(words));
        setAccessibleDescription(words);
    }
}

void Meter::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (shape_ == Shape::Pips) {
        const int rows = reading_.most * height() > 2 * width() ? 2 : 1; // whichever makes them larger
        const int columns = (reading_.most + rows - 1) / rows;
        const double side = std::min(1.0 * width() / columns, 1.0 * height() / rows);
        for (int pip = 0; pip < reading_.most; ++pip) {
            const int row = pip / columns;
            painter.setOpacity(pip < reading_.value ? 1 : 0.22);
            drawArt(painter, {pip % columns * side, (height() - rows * side) / 2 + row * side, side, side},
                    "offer");
        }
        return;
    }
    const double share = std::clamp(1.0 * reading_.value / reading_.most, 0.0, 1.0);
    const double radius = std::min(width(), height()) / 2.0;
    painter.setBrush(palette().mid());
    painter.drawRoundedRect(rect(), radius, radius);
    painter.setClipRect(shape_ == Shape::Bar ? QRectF(0, 0, share * width(), height())
                                             : QRectF(0, (1 - share) * height(), width(), height()));
    painter.setBrush(reading_.colour);
    painter.drawRoundedRect(rect(), radius, radius);
}

void Tray::setHighlighted(bool highlighted) {
    if (std::exchange(highlighted_, highlighted) != highlighted)
        update();
}

void Tray::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    Plate{0.9 * emOf(font()), highlighted_}.paint(painter, rect(), palette());
}

} // namespace jobhunt::ui
