#pragma once

#include <QStringList>

#include <vector>

class QColor;
class QPainter;
class QRectF;

namespace jobhunt::ui {

/// A line on a card. Benefits and costs differ in colour, and in the mark in front.
struct Note {
    enum class Tone : std::uint8_t { Plain, Benefit, Cost, Record };

    QString text;
    Tone tone = Tone::Plain;
};
using Notes = std::vector<Note>;

/// For a figure that is better, worse or neither.
QColor figureColourOf(Note::Tone tone);

QStringList textsOf(const Notes& notes);

/// The height that they need at this size of type.
double heightOf(const Notes& notes, double width, int pixels);
/// One under the other from the top, each wrapped to the area's width.
void drawNotes(QPainter& painter, const QRectF& area, int across, const Notes& notes, int pixels);

} // namespace jobhunt::ui
