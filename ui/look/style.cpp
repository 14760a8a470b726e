#include "ui/look/style.h"

#include "ui/look/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace jobhunt::ui {

void Plate::paint(QPainter& painter, const QRectF& area, const QPalette& palette) const {
    const double width = focused ? std::max(3.0, radius / 3) : 1;
    const QRectF inner = area.adjusted(width / 2, width / 2, -width / 2, -width / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(focused || pressed ? palette.link() : palette.mid(), width));
    painter.setBrush(palette.base());
    painter.drawRoundedRect(inner, radius, radius);
    if (hovered || pressed) {
        QColor tint = palette.color(QPalette::Link);
        tint.setAlpha(pressed ? 48 : 18);
        painter.setBrush(tint);
        painter.drawRoundedRect(inner, radius, radius);
    }
    painter.restore();
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const bool onButton = widget && (widget->inherits("QPushButton") || widget->inherits("QComboBox"));
    if (element == PE_PanelButtonCommand) {
        const auto is = [&](StateFlag flag) {
            return option->state.testFlag(flag) && option->state.testFlag(State_Enabled);
        };
        Plate{.focused = is(State_HasFocus) || (onButton && widget->hasFocus()),
              .hovered = is(State_MouseOver),
              .pressed = is(State_Sunken) || is(State_On)}
            .paint(*painter, option->rect, option->palette);
    } else if (element == PE_IndicatorCheckBox) {
        // Fusion's outline is a darker shade of the window, which a dark theme swallows.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        painter->save();
        painter->setPen(colours().muted);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    } else if (element != PE_FrameFocusRect || !onButton) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const {
    if (type == CT_PushButton)
        return size + QSize(3, 2) * option->fontMetrics.ascent() / 2;
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    return type == CT_ComboBox ? usual + QSize(10, 6) : usual;
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returned) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    if (hint == SH_ItemView_ChangeHighlightOnFocus)
        return 1;
    if (hint == SH_Slider_AbsoluteSetButtons)
        return Qt::LeftButton;
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace jobhunt::ui
