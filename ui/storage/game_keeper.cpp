#include "ui/storage/game_keeper.h"

#include "ui/storage/files.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace jobhunt::ui {

GameKeeper::GameKeeper(QString dataFolder, const snake::Catalogue& catalogue)
    : folder_(std::move(dataFolder)), catalogue_(catalogue) {
    connect(&writer_, &RecordWriter::failed, this, &GameKeeper::notWritten);
}

QString GameKeeper::savePath(const QString& name) const {
    return folder_ + "/saves/" + name;
}

QString GameKeeper::scorePath(const QString& name) const {
    return scoresFolder() + '/' + name;
}

// On a full disk there can be no lock, and the game goes on without one.
bool GameKeeper::lock(Save& save) const {
    QDir().mkpath(savePath({}));
    save.lock = std::make_shared<QLockFile>(savePath(save.name) + ".lock");
    return save.lock->tryLock() || save.lock->error() != QLockFile::LockFailedError;
}

std::optional<GameKeeper::Save> GameKeeper::newestFree(GameKind game) {
    const QString pattern = QString::fromStdString(wordFor(game)) + "-*" + kRecordSuffix;
    for (const QString& name : QDir(savePath({})).entryList({pattern}, QDir::Files, QDir::Time)) {
        Save save{name, std::nullopt};
        if (leaving_.contains(name) || (QFile::exists(savePath(name) + ".lock") && !lock(save)))
            continue;
        save.lock.reset();
        // The program was stopped between filing a game and removing its save.
        if (QFile::exists(scorePath(name))) {
            writer_.remove(savePath(name));
            continue;
        }
        try {
            LoadedGame loaded = loadGame(savePath(name), catalogue_);
            if (loaded.record.options.game == game && !loaded.session->over()) {
                save.record = std::move(loaded.record);
                return save;
            }
        } catch (const Error& error) {
            emit notOpened(savePath(name), error.message());
        }
    }
    return std::nullopt;
}

std::optional<Record> GameKeeper::waiting(GameKind game) {
    if (const auto mine = own_.find(game); mine != own_.end() && mine->second.record)
        return mine->second.record;
    const std::optional<Save> found = newestFree(game);
    return found ? found->record : std::nullopt;
}

std::optional<Record> GameKeeper::takeUp(GameKind game) {
    if (const auto mine = own_.find(game); mine != own_.end() && mine->second.record)
        return mine->second.record;
    std::optional<Save> found = newestFree(game);
    if (!found || !lock(*found))
        return std::nullopt;
    return own_.insert_or_assign(game, std::move(*found)).first->second.record;
}

void GameKeeper::begin(GameKind game) {
    if (const auto mine = own_.find(game); mine != own_.end() && mine->second.record) {
        leaving_ << mine->second.name;
        writer_.remove(savePath(mine->second.name), mine->second.lock);
        own_.erase(mine);
    }
    own(game); // Locking touches the disk, which is better done now than in play.
}

GameKeeper::Save& GameKeeper::own(GameKind game) {
    Save& save = own_[game];
    if (save.name.isEmpty()) {
        save.name = QString::fromStdString(wordFor(game)) +
                    QDateTime::currentDateTimeUtc().toString("-yyyyMMdd-HHmmss-") +
                    QUuid::createUuid().toString(QUuid::Id128).left(8) + kRecordSuffix;
        lock(save);
    }
    return save;
}

void GameKeeper::save(const Session& session) {
    if (!session.inProgress())
        return;
    Save& save = own(session.options().game);
    if (Record record = session.record(); save.record != record) {
        save.record = record;
        writer_.write(savePath(save.name), std::move(record));
    }
}

QString GameKeeper::finish(const Record& record) {
    const QString name = own(record.options.game).name;
    leaving_ << name;
    writer_.write(scorePath(name), record, savePath(name), own(record.options.game).lock);
    own_.erase(record.options.game);
    return scorePath(name);
}

} // namespace jobhunt::ui
