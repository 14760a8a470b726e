#include "ui/storage/files.h"

#include "core/encoding.h"

#include <QSaveFile>
#include <QUuid>

#include <array>
#include <fstream>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace jobhunt::ui {
namespace {

namespace fs = std::filesystem;

std::string lastFailure() {
    return std::generic_category().message(errno);
}

Error unwritable(const std::string& cause) {
    return Error(Message::tr("cannot be written: %1").arg(cause));
}

void check(const std::error_code& failure) {
    if (failure)
        throw unwritable(failure.message());
}

void refuseFolder(const fs::path& path) {
    if (std::error_code ignored; fs::is_directory(path, ignored))
        throw Error(Message::tr("this is a folder, not a file"));
}

void syncToDisk([[maybe_unused]] const fs::path& path) {
#ifdef Q_OS_UNIX
    if (const int opened = ::open(path.c_str(), O_RDONLY | O_CLOEXEC); opened >= 0) {
        ::fsync(opened);
        ::close(opened);
    }
#endif
}

void append(const fs::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary | std::ios::app);
    if (!(file << bytes).flush())
        throw unwritable(lastFailure());
}

/// The file that a name stands for, through any links, whether or not it exists yet.
fs::path targetOf(const QString& name) {
    constexpr int mostLinks = 40;
    std::error_code failure;
    fs::path target = fs::absolute(nativePath(name), failure);
    check(failure);
    for (int links = 0; links < mostLinks && fs::is_symlink(target, failure); ++links)
        target = target.parent_path() / fs::read_symlink(target, failure);
    return target;
}

/// What QSaveFile does, for a name that Qt cannot spell.
void replaceByHand(const fs::path& target, std::optional<std::string_view> bytes) {
    std::error_code failure;
    const fs::file_status old = fs::status(target, failure);
    if (fs::exists(old))
        append(target, {}); // A read-only file stays.
    const fs::path draft = target.parent_path() / QUuid::createUuid().toString(QUuid::Id128).toStdString();
    const auto removeDraft = qScopeGuard([&] { fs::remove(draft, failure); });
    append(draft, bytes.value_or(""));
    if (!bytes)
        return;
    syncToDisk(draft);
    if (fs::exists(old))
        fs::permissions(draft, old.permissions(), failure);
    fs::rename(draft, target, failure);
    check(failure);
}

/// Without `bytes` it goes as far as it can without changing anything.
void replace(const fs::path& target, std::optional<std::string_view> bytes) {
    refuseFolder(target);
    const std::u8string utf8 = target.u8string();
    const QString name = QString::fromUtf8(reinterpret_cast<const char*>(utf8.data()), std::ssize(utf8));
    if (nativePath(name) != target) {
        replaceByHand(target, bytes);
        return;
    }
    QSaveFile file(name);
    if (!file.open(QIODevice::WriteOnly) ||
        (bytes && (file.write(QByteArrayView(*bytes).data(), std::ssize(*bytes)) != std::ssize(*bytes) ||
                   !file.flush() || !file.commit())))
        throw unwritable(file.errorString().toStdString());
}

} // namespace

std::string readStart(const QString& path, std::size_t count) {
    return aboutFile(path, [&] {
        refuseFolder(nativePath(path));
        std::ifstream file(nativePath(path), std::ios::binary);
        std::string bytes;
        std::error_code unknown; // as it is for a pipe
        if (const std::uintmax_t size = fs::file_size(nativePath(path), unknown); !unknown)
            bytes.reserve(std::min<std::uintmax_t>(size, count));
        for (std::array<char, 1 << 14> part{}; file && bytes.size() < count;)
            bytes.append(part.data(), file.read(part.data(), part.size()).gcount());
        if (!file.is_open() || file.bad())
            throw Error(Message::tr("cannot be read: %1").arg(lastFailure()));
        return bytes;
    });
}

std::string readFile(const QString& path, std::size_t limit) {
    std::string bytes = readStart(path, limit + 1);
    if (bytes.size() > limit)
        throw tooLarge(limit).about(bytesOfName(path));
    return bytes;
}

void writeFile(const QString& path, std::string_view bytes) {
    aboutFile(path, [&] {
        if (isStream(path)) {
            append(nativePath(path), bytes);
            return;
        }
        const fs::path target = targetOf(path);
        replace(target, bytes);
        syncToDisk(target.parent_path()); // The file's new name is safe only once its folder is.
    });
}

void checkWritable(const QString& path) {
    // Opening a pipe to try it would end its reader's input.
    if (!isStream(path))
        aboutFile(path, [&] { replace(targetOf(path), std::nullopt); });
}

bool isStream(const QString& path) {
    std::error_code ignored;
    const fs::path file = nativePath(path);
    return fs::is_other(file, ignored) || fs::equivalent(file, "/dev/stdout", ignored) ||
           fs::equivalent(file, "/dev/stderr", ignored);
}

void refuseStream(const QString& path) {
    if (isStream(path))
        throw Error(Message::tr("this is a pipe or a device, not a file")).about(bytesOfName(path));
}

void keepAs(const QString& path, const QString& secondName) {
    aboutFile(secondName, [&] {
        std::error_code failure;
        refuseFolder(nativePath(secondName));
        fs::remove(nativePath(secondName), failure);
        fs::create_hard_link(targetOf(path), nativePath(secondName), failure);
        if (failure) // Not every file system has links.
            fs::copy_file(targetOf(path), nativePath(secondName), failure);
        check(failure);
    });
}

} // namespace jobhunt::ui
