#include "ui/window/multiplier_button.h"

#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace jobhunt::ui {

MultiplierButton::MultiplierButton() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::NoFocus); // The keyboard has View > Decorated snake.
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void MultiplierButton::display(const MultiplierBreakdown& breakdown) {
    shorter_ = breakdown.shorter;
    setText(breakdown.line);
    setShortcut({}); // An '&' in a name is no mnemonic.
    setAccessibleName(text());
    setPlainToolTip(*this, breakdown.exact + '\n' + tr("Click to see how the decorators wrap the snake."));
}

void MultiplierButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QRect area = rect().adjusted(8, 0, 0, 0);
    const QString total = text().startsWith('x') ? text().section(" = ", 0, 0) : text().section(' ', 0, 0);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(colours().accent);
    painter.drawText(area, Qt::AlignVCenter, total);
    area.setLeft(area.left() + painter.fontMetrics().horizontalAdvance(total));

    QFont plain = font();
    plain.setUnderline(underMouse());
    painter.setFont(plain);
    painter.setPen(colours().text);
    QString rest = text().mid(total.size());
    for (const QString& form : shorter_)
        if (fontMetrics().horizontalAdvance(rest) > area.width())
            rest = form.mid(total.size());
    painter.drawText(area, Qt::AlignVCenter, fontMetrics().elidedText(rest, Qt::ElideRight, area.width()));
}

} // namespace jobhunt::ui
