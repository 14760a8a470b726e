#pragma once

#include "ui/storage/loading.h"

#include <iostream>

namespace jobhunt::app {

// Exit statuses.
inline constexpr int kFailure = 1;
inline constexpr int kWrongCall = 2;

/// One line on standard error.
inline void report(std::string_view line) {
    std::cerr << "jobhunt: " << line << '\n';
}

/// Says how a file that could be read in two ways was read.
inline void reportNotes(const QString& file, const std::vector<Message>& notes) {
    for (const Message& note : notes)
        report(ui::bytesOfName(file) + ": " + note.text());
}

} // namespace jobhunt::app
