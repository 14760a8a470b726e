#pragma once

#include "core/text.h"
#include "ui/storage/loading.h"

#include <iostream>

namespace jobhunt::app {

// Exit statuses.
inline constexpr int kFailure = 1;
inline constexpr int kWrongCall = 2;

/// One line on standard error, whatever a file's name or its contents have put into it.
inline void report(std::string_view line) {
    std::cerr << "jobhunt: " << printable(line) << '\n';
}

/// Says how a file that could be read in two ways was read.
inline void reportNotes(const QString& file, const std::vector<Message>& notes) {
    for (const Message& note : notes)
        report(file.toStdString() + ": " + note.text());
}

} // namespace jobhunt::app
