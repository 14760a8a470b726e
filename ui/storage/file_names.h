#pragma once

#include "core/message.h"

#include <QString>

#include <filesystem>

// On Unix a file's name is any bytes, while Qt takes it for UTF-8, and for a resource if it begins with a
// colon. So a name is kept in a QString with each stray byte as a lone surrogate, and is turned back into
// its bytes before it is used.
namespace jobhunt::ui {

QString nameFromBytes(std::string_view bytes);
std::string bytesOfName(const QString& name);
std::filesystem::path nativePath(const QString& name);

/// Runs `work`, and puts the file's name in front of any Error that it throws.
template <class Work>
auto aboutFile(const QString& name, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw error.about(bytesOfName(name));
    }
}

} // namespace jobhunt::ui
