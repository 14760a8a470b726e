#pragma once

#include "core/words.h"
#include "ui/texts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

// Qt's own controls, set up the way that this program always wants them. Every size comes from the font.

namespace jobhunt::ui {

/// The height of a font in pixels: the unit of all sizes.
int emOf(const QFont& font);
/// Keeps a widget so many ems wide, or high. A 0 leaves that side to the layout.
void keepSize(QWidget& widget, double widthInEms, double heightInEms = 0);

/// No type is smaller than the desktop's font.
enum class Type : std::uint8_t { Plain, Muted, Strong, Heading, Title };

/// A label that never takes its text for markup.
QLabel* newLabel(const QString& text = {}, Type type = Type::Plain);
/// The same, for a text that wraps.
QLabel* newParagraph(const QString& text = {}, Type type = Type::Plain,
                     Qt::Alignment alignment = Qt::AlignCenter);
/// Sets a label's text and its colour. An empty label takes no room.
void setWords(QLabel& label, const QString& text, std::optional<QPalette::ColorRole> colour = {});

/// A row or a column of widgets, without margins. A null stands for a stretch.
QBoxLayout* newBox(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets = {},
                   QWidget* parent = nullptr);
inline constexpr QBoxLayout::Direction kRow = QBoxLayout::LeftToRight;
inline constexpr QBoxLayout::Direction kColumn = QBoxLayout::TopToBottom;

/// Moves the focus to the next or the last control inside `frame`, and round again at the end.
bool cycleFocus(QWidget& frame, bool next);

/// Without a description of its own, Qt would hand a screen reader the tooltip's markup.
void setPlainToolTip(QWidget& widget, const QString& text);

/// A button that Enter presses, in a dialog or not.
QPushButton* newButton(const QString& text, const auto* context, auto action) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, context, std::move(action));
    return button;
}

/// A small button with a sign on it. The `tip` says what it does.
QAbstractButton* newSignButton(const QString& sign, const QString& tip, const QObject* context,
                               const std::function<void()>& action);

template <class Enum>
QStringList namesOfAll() {
    QStringList names;
    for (const Enum value : allOf<Enum>())
        names << nameOf(value);
    return names;
}

/// It has no frame and no background, and scrolls only when its content does not fit.
QWidget* newScrollArea(QWidget* content);

} // namespace jobhunt::ui
