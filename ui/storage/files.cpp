#include "ui/storage/files.h"

#include "core/board_file.h"
#include "core/encoding.h"
#include "core/record_format.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace jobhunt::ui {
namespace {

template <class Work>
auto naming(const QString& path, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw error.about(QDir::toNativeSeparators(path).toStdString());
    }
}

/// At most `count` bytes. Pipes and devices have no size to ask for, and some never end.
std::string readStart(const QString& path, std::size_t count) {
    if (QFileInfo(path).isDir())
        throw Error(Message::tr("this is a folder, not a file"));
    QFile file(path);
    std::string bytes;
    if (!path.isEmpty() && file.open(QIODevice::ReadOnly)) {
        for (QByteArray part; bytes.size() < count && !(part = file.read(1 << 16)).isEmpty();)
            bytes.append(part.constData(), part.size());
    }
    if (!file.isOpen() || file.error() != QFile::NoError)
        throw Error(Message::tr("cannot be read: %1").arg(file.errorString().toStdString()));
    return bytes;
}

Error unwritable(const QSaveFile& file) {
    return Error(Message::tr("cannot be written: %1").arg(file.errorString().toStdString()));
}

LoadedGame gameIn(std::string_view bytes, const snake::Catalogue& catalogue) {
    LoadedGame game{readRecord(bytes), nullptr};
    game.session = resumeSession(game.record, catalogue);
    return game;
}

Record toPlayOn(LoadedGame game) {
    game.record.retried = game.record.retried || !game.session->over();
    return std::move(game.record);
}

/// QSaveFile syncs the file, but its new name is safe only once the folder is synced too.
void syncFolderOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    if (const int folder =
            ::open(QFile::encodeName(QFileInfo(path).absolutePath()).constData(), O_RDONLY | O_CLOEXEC);
        folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

} // namespace

std::string readFile(const QString& path, std::size_t limit) {
    return naming(path, [&] {
        std::string bytes = readStart(path, limit + 1);
        if (bytes.size() > limit)
            throw tooLarge(limit);
        return bytes;
    });
}

void writeFile(const QString& path, std::string_view bytes) {
    naming(path, [&] {
        QSaveFile file(path);
        const QByteArray whole = QByteArrayView(bytes).toByteArray();
        if (!file.open(QIODevice::WriteOnly) || file.write(whole) != whole.size() || !file.flush() ||
            !file.commit())
            throw unwritable(file);
        syncFolderOf(path);
    });
}

void checkWritable(const QString& path) {
    naming(path, [&] {
        if (QSaveFile file(path); !file.open(QIODevice::WriteOnly))
            throw unwritable(file);
    });
}

LoadedGame loadGame(const QString& path, const snake::Catalogue& catalogue) {
    return naming(path, [&] { return gameIn(readStart(path, kMaxRecordBytes + 1), catalogue); });
}

Record loadBoard(const QString& path, const Options& options) {
    return naming(path, [&] {
        const std::string bytes = readStart(path, kMaxBoardFileBytes + 1);
        if (looksLikeRecord(bytes))
            throw Error(Message::tr("this is a record, not a board file"));
        return newRecordOnBoard(options, bytes);
    });
}

Record loadToPlayOn(const QString& path, const snake::Catalogue& catalogue, GameKind expected) {
    Record record = toPlayOn(loadGame(path, catalogue));
    if (record.options.game != expected)
        throw Error(Message::tr("this is a record of %1, not of %2")
                        .arg(wordFor(record.options.game))
                        .arg(wordFor(expected)))
            .about(path.toStdString());
    return record;
}

Record loadRecordOrBoard(const QString& path, const snake::Catalogue& catalogue, Options options) {
    return naming(path, [&] {
        const std::string bytes = readStart(path, kMaxRecordBytes + 1);
        if (path.endsWith(kRecordSuffix, Qt::CaseInsensitive) || looksLikeRecord(bytes))
            return toPlayOn(gameIn(bytes, catalogue));
        options.game = gameOfBoard(bytes);
        return newRecordOnBoard(options, bytes);
    });
}

} // namespace jobhunt::ui
