#include "ui/storage/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace jobhunt::ui {
namespace {

#ifdef Q_OS_WIN
constexpr const char* kDevices = R"(\\.\)";
#endif

/// Qt takes a name that begins with a colon for one of the program's own resources.
QString onDisk(const QString& path) {
#ifdef Q_OS_WIN
    // Qt opens a device such as NUL only by its full name.
    std::error_code ignored;
    if (QString full(QString::fromStdWString(std::filesystem::absolute(path.toStdWString(), ignored)));
        full.startsWith(kDevices))
        return full;
#endif
    return path.startsWith(':') ? "./" + path : path;
}

std::filesystem::path standardPath(const QString& path) {
    return QFileInfo(onDisk(path)).filesystemFilePath();
}

Error unwritable(const QString& cause) {
    return Error(Message::tr("cannot be written: %1").arg(cause.toStdString()));
}

void refuseFolder(const QString& path) {
    if (QFileInfo(onDisk(path)).isDir())
        throw Error(Message::tr("this is a folder, not a file"));
}

/// Qt has replaced the bytes of a name that are not UTF-8, so the name now stands for another file.
void refuseGarbledName(const QString& path) {
    if (path.contains(QChar::ReplacementCharacter) && !fileExists(path))
        throw Error(Message::tr("the name is not valid UTF-8: rename the file or its folder"));
}

/// Qt gives no cause for a write that stops half way, but does for the next, which fails outright.
void openAndWrite(QFileDevice& file, QIODevice::OpenMode mode, std::string_view bytes) {
    refuseFolder(file.fileName());
    if (!file.open(mode | QIODevice::Unbuffered))
        throw unwritable(file.errorString());
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0)
            throw unwritable(file.errorString());
        bytes.remove_prefix(written);
    }
}

/// QSaveFile syncs a file's bytes, but its new name outlives a power cut only once its folder is synced too.
void syncFolderOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    const QByteArray folder = QFile::encodeName(QFileInfo(onDisk(path)).canonicalPath());
    if (const int opened = ::open(folder.constData(), O_RDONLY | O_CLOEXEC); opened >= 0) {
        ::fsync(opened);
        ::close(opened);
    }
#endif
}

} // namespace

std::string readStart(const QString& path, std::size_t count) {
    return aboutFile(path, [&] {
        refuseGarbledName(path);
        refuseFolder(path);
        QFile file(onDisk(path));
        std::string bytes;
        if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            bytes.resize(file.size() > 0 ? std::min<std::size_t>(file.size(), count) : count);
            if (const qint64 read = file.read(bytes.data(), std::ssize(bytes)); read >= 0) {
                bytes.resize(read);
                return bytes;
            }
        }
        throw Error(Message::tr("cannot be read: %1").arg(file.errorString().toStdString()));
    });
}

Error tooLarge(std::size_t limit) {
    return Error(
        Message::tr("the file is too large (over %1 MB)").arg(static_cast<std::int64_t>(limit >> 20U)));
}

std::string readFile(const QString& path, std::size_t limit) {
    std::string bytes = readStart(path, limit + 1);
    if (bytes.size() > limit)
        throw tooLarge(limit).about(path.toStdString());
    return bytes;
}

void writeFile(const QString& path, std::string_view bytes) {
    aboutFile(path, [&] {
        if (isStream(path)) {
            QFile stream(onDisk(path));
            openAndWrite(stream, QIODevice::Append, bytes);
            return;
        }
        QSaveFile file(onDisk(path));
        openAndWrite(file, QIODevice::WriteOnly, bytes);
        if (!file.commit())
            throw unwritable(file.errorString());
        syncFolderOf(path);
    });
}

void checkWritable(const QString& path, std::size_t size) {
    if (isStream(path)) // Opening a pipe to try it would end its reader's input.
        return;
    aboutFile(path, [&] {
        refuseGarbledName(path);
        QSaveFile neverCommitted(onDisk(path));
        openAndWrite(neverCommitted, QIODevice::WriteOnly, std::string(size, ' '));
    });
}

QStringList filesEndingIn(const QString& suffix, const QString& folder) {
    QStringList names = QDir(folder).entryList(QDir::Files);
    names.removeIf([&](const QString& name) { return !name.endsWith(suffix, Qt::CaseInsensitive); });
    return names;
}

bool fileExists(const QString& path) {
    return QFile::exists(onDisk(path));
}

bool isSameFile(const QString& first, const QString& second) {
    std::error_code ignored;
    return std::filesystem::equivalent(standardPath(first), standardPath(second), ignored);
}

bool isStream(const QString& path) {
#ifdef Q_OS_WIN
    if (onDisk(path).startsWith(kDevices))
        return true;
#endif
    std::error_code ignored;
    return std::filesystem::is_other(standardPath(path), ignored) || isSameFile(path, "/dev/stdout") ||
           isSameFile(path, "/dev/stderr");
}

void refuseStream(const QString& path) {
    if (isStream(path))
        throw Error(Message::tr("this is a pipe or a device, not a file")).about(path.toStdString());
}

std::shared_ptr<QLockFile> lockFor(const QString& path, std::chrono::milliseconds patience) {
    const QFileInfo place(path + ".lock");
    QDir().mkpath(place.path());
    auto lock = std::make_shared<QLockFile>(place.filePath());
    // Qt takes a folder of that name for a lock that never ends, and would wait for ever to read a pipe.
    const bool impossible = (place.exists() || place.isSymLink()) && !place.isFile();
    return impossible || lock->tryLock(patience) || lock->error() != QLockFile::LockFailedError ? lock
                                                                                                : nullptr;
}

void keepAs(const QString& path, const QString& secondName) {
    aboutFile(secondName, [&] {
        refuseFolder(secondName);
        QFile::remove(onDisk(secondName));
        // A hard link needs no room and cannot stop half way, but not every file system has them.
        std::error_code failure;
        const std::filesystem::path original = QFileInfo(onDisk(path)).filesystemCanonicalFilePath();
        std::filesystem::create_hard_link(original, standardPath(secondName), failure);
        if (failure)
            std::filesystem::copy_file(original, standardPath(secondName), failure);
        if (failure)
            throw unwritable(QString::fromStdString(failure.message()));
    });
}

} // namespace jobhunt::ui
