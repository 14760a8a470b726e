#pragma once

#include "core/message.h"

#include <QLockFile>
#include <QStringList>

#include <memory>

// Reading and writing files, for the window and the console alike. Everything here throws Error, with the
// file's name and the cause.
namespace jobhunt::ui {

/// Runs `work`, and puts the file's name in front of any Error that it throws.
template <class Work>
auto aboutFile(const QString& name, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw error.about(name.toStdString());
    }
}

/// The error for a file of more than `limit` bytes.
Error tooLarge(std::size_t limit);

std::string readFile(const QString& path, std::size_t limit);
/// At most `count` bytes. Pipes and devices have no size to ask for, and some never end.
std::string readStart(const QString& path, std::size_t count);

/// Replaces the file whole, or leaves it as it was. Once this returns, the bytes outlive a power cut.
/// A stream is written to, and never replaced.
void writeFile(const QString& path, std::string_view bytes);

/// Fails as writeFile() would with `size` bytes, but changes nothing.
void checkWritable(const QString& path, std::size_t size = 0);

/// The names of a folder's files that end so. A wildcard would cost start-up half a megabyte, for regular
/// expressions.
QStringList filesEndingIn(const QString& suffix, const QString& folder);
bool fileExists(const QString& path);
bool isSameFile(const QString& first, const QString& second);

/// A pipe, a device, or wherever the program's own output goes.
bool isStream(const QString& path);
/// For the window, which must not wait for the other end of a pipe.
void refuseStream(const QString& path);

/// Keeps other windows off a file, by a lock beside it. Null if another window holds that for longer than
/// `patience`. Where there can be no lock, as on a full disk, the result is one that is not locked.
std::shared_ptr<QLockFile> lockFor(const QString& path, std::chrono::milliseconds patience = {});

/// Gives what is in a file a second name, so that it outlives the next writeFile().
void keepAs(const QString& path, const QString& secondName);

} // namespace jobhunt::ui
