#include "ui/widgets/card.h"

#include "ui/look/style.h"
#include "ui/widgets/fitted_text.h"

#include <QKeyEvent>

namespace jobhunt::ui {

Card::Card(Content content) {
    display(std::move(content));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Card::display(Content content) {
    content_ = std::move(content);
    setAccessibleName(content_.title);
    setAccessibleDescription(
        (content_.caption + ' ' + content_.headline + '\n' + textsOf(content_.notes).join('\n')).trimmed());
    update();
}

void Card::setCornerButton(QWidget* button) {
    corner_ = button;
    corner_->setParent(this);
}

void Card::resizeEvent(QResizeEvent*) {
    constexpr int margin = 7;
    if (!corner_)
        return;
    corner_->adjustSize();
    corner_->move(isWide() ? QPoint(margin, height() - corner_->height() - margin)
                           : QPoint(width() - corner_->width() - margin, margin));
}

void Card::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Plate{14, hasFocus(), underMouse(), isDown() || content_.taken}.paint(painter, rect());

    const bool wide = isWide();
    const double zoom =
        std::clamp(wide ? height() / 104.0 : std::min(width() / 184.0, height() / 190.0), 0.9, 2.6);
    const int notePixels = inTypeScale(13 * zoom);
    const double captionHeight = content_.caption.isEmpty() ? 0 : 13 * zoom;
    const QRectF inner = QRectF(rect()).adjusted(10 * zoom, 8 * zoom, -10 * zoom, -8 * zoom);
    QRectF picture = inner;
    QRectF text = inner;
    if (wide) {
        picture.setWidth(
            std::min(inner.height() * 1.25, inner.width() * (content_.caption.isEmpty() ? 0.38 : 0.26)));
        text.setLeft(std::max(picture.right() + 8 * zoom, corner_ ? corner_->geometry().right() + 4.0 : 0));
        if (corner_)
            picture.adjust(0, 26, 0, corner_->y() - picture.bottom()); // between the key and the button
    } else {
        const double forText = (content_.headline.isEmpty() ? 34 : 58) * zoom + captionHeight +
                               notesHeight(inner.width(), notePixels);
        picture.setHeight(std::max(inner.height() * 0.22, inner.height() - forText));
        text.setTop(picture.bottom() + 2 * zoom);
    }
    content_.picture(painter, picture);

    const int across = wide ? Qt::AlignLeft : Qt::AlignHCenter;
    const double line = (wide && corner_ ? 20 : 24) * zoom;
    if (wide) {
        const double needed = (content_.headline.isEmpty() ? 1 : 2) * line + captionHeight +
                              notesHeight(text.width(), notePixels);
        text.setTop(std::max(text.top(), text.center().y() - needed / 2));
    }
    const auto drawLine = [&](const QString& words, const QColor& colour, double pixels) {
        painter.setPen(colour);
        drawFitted(painter, {text.topLeft(), QSizeF(text.width(), line)}, across | Qt::AlignVCenter, words,
                   qRound(pixels * zoom), true);
        text.setTop(text.top() + line);
    };
    drawLine(content_.title, colours().text, 17);
    if (captionHeight > 0) {
        painter.setPen(colours().muted);
        drawFitted(painter, {text.topLeft(), QSizeF(text.width(), captionHeight)}, across | Qt::AlignBottom,
                   content_.caption, qRound(11 * zoom));
        text.setTop(text.top() + captionHeight);
    }
    if (!content_.headline.isEmpty())
        drawLine(content_.headline, figureColourOf(content_.headlineTone), 15);
    int pixels = notePixels;
    while (pixels > kSmallestType && notesHeight(text.width(), pixels) > text.height() + 2)
        --pixels;
    drawNotes(painter, text, across, content_.notes, pixels);

    if (!content_.key.isEmpty()) {
        const QRectF cap(10, 10, 24, 24);
        Plate{6}.paint(painter, cap);
        painter.setPen(colours().muted);
        drawFitted(painter, cap, Qt::AlignCenter, content_.key, 13, true);
    }
}

double Card::notesHeight(double width, int pixels) const {
    double most = 0;
    for (const Card* card : parentWidget()->findChildren<Card*>(Qt::FindDirectChildrenOnly))
        if (std::abs(card->y() - y()) < height() / 2)
            most = std::max(most, heightOf(card->content_.notes, width, pixels));
    return most;
}

void Card::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QAbstractButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

} // namespace jobhunt::ui
