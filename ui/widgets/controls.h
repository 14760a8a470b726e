#pragma once

#include "ui/texts.h"

#include <QLabel>
#include <QPushButton>

// Qt's own controls, set up the way that this program always wants them.
namespace jobhunt::ui {

/// A label that never takes its text for markup.
inline QLabel* newLabel(const QString& text = {}) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

/// Without a description of its own, Qt would hand a screen reader the tooltip's markup.
inline void setPlainToolTip(QWidget& widget, const QString& text) {
    widget.setToolTip(text.isEmpty() ? QString() : plainToolTip(text));
    widget.setAccessibleDescription(text);
}

/// A button that Enter presses, in a dialog or not.
QPushButton* newButton(const QString& text, const auto* context, auto action) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, context, std::move(action));
    return button;
}

template <class Enum>
QStringList namesOfAll() {
    QStringList names;
    for (const Enum value : allOf<Enum>())
        names << nameOf(value);
    return names;
}

} // namespace jobhunt::ui
