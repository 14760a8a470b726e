#include "ui/widgets/card.h"

#include "ui/look/style.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pictures.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

namespace jobhunt::ui {

Card::Card(const Content& content, Shape shape)
    : shape_(shape), band_(new QWidget), picture_(new PictureBox(3.4)), key_(newLabel({}, Type::Strong)),
      corner_(newLabel({}, Type::Heading)), words_(newBox(kColumn)) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // The cards of a row are equally wide.

    auto* band = new QGridLayout(band_);
    band->setContentsMargins(6, 3, 6, 3);
    band->addWidget(picture_, 0, 0);
    band->addWidget(key_, 0, 0, Qt::AlignLeft | Qt::AlignTop);
    band->addWidget(corner_, 0, 0, Qt::AlignRight | Qt::AlignTop);
    QPalette white;
    white.setColor(QPalette::WindowText, Qt::white);
    band_->setPalette(white);

    QBoxLayout* layout = newBox(shape == Shape::Tall ? kColumn : kRow, {band_}, this);
    layout->setContentsMargins(5, 5, 5, 5);
    layout->setSpacing(4);
    layout->addLayout(words_, 1);
    words_->setContentsMargins(shape == Shape::Wide ? 8 : 3, 0, 3, 0);
    words_->setSpacing(1);
    display(content);
}

void Card::display(const Content& content) {
    colour_ = content.colour;
    picture_->setPicture(content.picture);
    setWords(*key_, content.key);
    setWords(*corner_, content.corner);
    setAccessibleName(content.title);
    setAccessibleDescription(
        (QStringList{content.corner, content.headline} + textsOf(content.notes) + QStringList(content.foot))
            .join('\n')
            .trimmed());

    while (const std::unique_ptr<QLayoutItem> item{words_->takeAt(0)})
        delete item->widget();
    const auto add = [this](const QString& text, Type type, QPalette::ColorRole colour) {
        QLabel* label = newParagraph(text, type, shape_ == Shape::Tall ? Qt::AlignHCenter : Qt::AlignLeft);
        label->setForegroundRole(colour);
        words_->addWidget(label);
    };
    words_->addStretch(shape_ == Shape::Wide ? 1 : 0);
    // Where a card has a rule, that leads, and the name gives way.
    add(content.title, Type::Strong,
        content.headline.isEmpty() ? QPalette::WindowText : QPalette::PlaceholderText);
    if (!content.headline.isEmpty())
        add(content.headline, content.headline.size() > 24 ? Type::Strong : Type::Heading,
            QPalette::WindowText);
    for (const auto& [text, tone] : content.notes) {
        const QString mark = tone == Note::Tone::Benefit ? "▲\u00A0"
                             : tone == Note::Tone::Cost  ? "▼\u00A0"
                                                         : "";
        add(mark + text, Type::Plain,
            tone == Note::Tone::Plain  ? QPalette::PlaceholderText
            : tone == Note::Tone::Cost ? QPalette::BrightText
                                       : QPalette::Link);
    }
    words_->addStretch(1);
    if (!content.foot.isEmpty())
        add(content.foot, Type::Plain, QPalette::PlaceholderText);
    update();
}

// The picture grows with the card and the window, and is the same for all the cards of a row.
void Card::resizeEvent(QResizeEvent*) {
    if (shape_ == Shape::Wide)
        band_->setFixedWidth(std::min(height(), width() / 3));
    else
        band_->setFixedHeight(std::min(width() / 2, (window()->height() - 18 * emOf(font())) / 4));
}

void Card::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const double radius = emOf(font());
    QPalette colours = palette();
    colours.setBrush(QPalette::Link,
                     parentWidget()->palette().link()); // The ring must stand out from what is round it.
    Plate{radius, hasFocus(), underMouse(), isDown()}.paint(painter, rect(), colours);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour_);
    if (colour_.isValid())
        painter.drawRoundedRect(band_->geometry(), radius - 3, radius - 3);
}

void Card::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QAbstractButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

} // namespace jobhunt::ui
