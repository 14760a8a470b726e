#include "ui/widgets/controls.h"

#include <QApplication>
#include <QScreen>
#include <QScrollArea>
#include <QToolButton>

namespace jobhunt::ui {

namespace {

/// Calls `fit` with the font of a widget's parent, now and whenever that changes. The widget's own font would
/// not do: once it has a size of its own, it no longer follows the parent's.
class FontWatcher : public QObject {
public:
    FontWatcher(QWidget& widget, std::function<void(const QFont&)> fit)
        : QObject(&widget), widget_(widget), fit_(std::move(fit)) {
        widget.installEventFilter(this);
        follow();
    }

private:
    void follow() {
        if (widget_.parentWidget())
            widget_.parentWidget()->installEventFilter(this);
        fit_(widget_.parentWidget() ? widget_.parentWidget()->font() : QApplication::font());
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == (watched == &widget_ ? QEvent::ParentChange : QEvent::FontChange))
            follow();
        return false;
    }

    QWidget& widget_;
    std::function<void(const QFont&)> fit_;
};

} // namespace

int emOf(const QFont& font) {
    constexpr double pointsInAnInch = 72;
    return font.pixelSize() > 0
               ? font.pixelSize()
               : qRound(font.pointSizeF() * QApplication::primaryScreen()->logicalDotsPerInch() /
                        pointsInAnInch);
}

void keepSize(QWidget& widget, double widthInEms, double heightInEms) {
    new FontWatcher(widget, [=, &widget](const QFont& font) {
        if (widthInEms > 0)
            widget.setFixedWidth(qRound(widthInEms * emOf(font)));
        if (heightInEms > 0)
            widget.setFixedHeight(qRound(heightInEms * emOf(font)));
    });
}

QLabel* newLabel(const QString& text, Type type) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(type == Type::Muted ? QPalette::PlaceholderText : QPalette::WindowText);
    if (type >= Type::Strong) {
        const double scale = type == Type::Title ? 1.8 : type == Type::Heading ? 1.3 : 1;
        new FontWatcher(*label, [label, scale](QFont font) {
            font.setPixelSize(qRound(scale * emOf(font)));
            font.setBold(true);
            label->setFont(font);
        });
    }
    return label;
}

QLabel* newParagraph(const QString& text, Type type, Qt::Alignment alignment) {
    QLabel* label = newLabel(text, type);
    label->setWordWrap(true);
    label->setAlignment(alignment);
    return label;
}

void setWords(QLabel& label, const QString& text, std::optional<QPalette::ColorRole> colour) {
    label.setText(text);
    label.setHidden(text.isEmpty());
    if (colour && colour != label.foregroundRole())
        label.setForegroundRole(*colour);
}

QBoxLayout* newBox(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets,
                   QWidget* parent) {
    auto* box = new QBoxLayout(direction, parent);
    box->setContentsMargins({});
    for (QWidget* widget : widgets)
        widget ? box->addWidget(widget) : box->addStretch(1);
    return box;
}

QWidget* newScrollArea(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QWidget* layer : {area->viewport(), content})
        layer->setAutoFillBackground(false);
    return area;
}

bool cycleFocus(QWidget& frame, bool next) {
    QWidget* const start = frame.window()->focusWidget();
    for (QWidget* widget = start; widget;) {
        widget = next ? widget->nextInFocusChain() : widget->previousInFocusChain();
        if (widget == start)
            break;
        if (widget != &frame && frame.isAncestorOf(widget) && widget->isVisible() && widget->isEnabled() &&
            (widget->focusPolicy() & Qt::TabFocus) != 0) {
            widget->setFocus(Qt::TabFocusReason);
            break;
        }
    }
    return true;
}

void setPlainToolTip(QWidget& widget, const QString& text) {
    widget.setToolTip(text.isEmpty() ? QString() : plainToolTip(text));
    widget.setAccessibleDescription(text);
}

QAbstractButton* newSignButton(const QString& sign, const QString& tip, const QObject* context,
                               const std::function<void()>& action) {
    auto* button = new QToolButton;
    button->setText(sign);
    button->setAutoRaise(true);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    QObject::connect(button, &QToolButton::clicked, context, action);
    return button;
}

} // namespace jobhunt::ui
