#include "ui/widgets/note.h"

#include "ui/look/theme.h"

#include <QPainter>

namespace jobhunt::ui {
namespace {

std::pair<QString, QColor> lookOf(const Note& note) {
    switch (note.tone) {
    case Note::Tone::Benefit: return {"▲\u00A0" + note.text, colours().accent};
    case Note::Tone::Cost: return {"▼\u00A0" + note.text, colours().warning};
    case Note::Tone::Record: return {note.text, colours().accent};
    case Note::Tone::Plain: break;
    }
    return {note.text, colours().muted};
}

} // namespace

QColor figureColourOf(Note::Tone tone) {
    return tone == Note::Tone::Plain ? colours().text : lookOf({{}, tone}).second;
}

QStringList textsOf(const Notes& notes) {
    QStringList texts;
    for (const Note& note : notes)
        texts << note.text;
    return texts;
}

double heightOf(const Notes& notes, double width, int pixels) {
    const QFontMetricsF metrics(fontOf(pixels));
    double height = 0;
    for (const Note& note : notes)
        height += metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, lookOf(note).first).height();
    return height;
}

void drawNotes(QPainter& painter, const QRectF& area, int across, const Notes& notes, int pixels) {
    painter.setFont(fontOf(pixels));
    QRectF rest = area;
    for (const Note& note : notes) {
        const auto [text, colour] = lookOf(note);
        painter.setPen(colour);
        painter.drawText(rest, across | Qt::AlignTop | Qt::TextWordWrap | Qt::TextDontClip, text);
        rest.translate(0, heightOf({note}, area.width(), pixels));
    }
}

} // namespace jobhunt::ui
