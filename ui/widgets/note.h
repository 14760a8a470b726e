#pragma once

#include <QStringList>

#include <vector>

namespace jobhunt::ui {

/// A line on a card. Benefits and costs differ in colour, and in the mark in front.
struct Note {
    enum class Tone : std::uint8_t { Plain, Benefit, Cost, Record };

    QString text;
    Tone tone = Tone::Plain;
};

using Notes = std::vector<Note>;

inline QStringList textsOf(const Notes& notes) {
    QStringList texts;
    for (const Note& note : notes)
        texts << note.text;
    return texts;
}

} // namespace jobhunt::ui
