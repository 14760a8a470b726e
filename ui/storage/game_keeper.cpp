#include "ui/storage/game_keeper.h"

#include "ui/storage/files.h"
#include "ui/storage/loading.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

namespace jobhunt::ui {
namespace {

constexpr const char* kLockSuffix = ".lock";

} // namespace

GameKeeper::GameKeeper(QString dataFolder, Games games)
    : folder_(std::move(dataFolder)), games_(std::move(games)) {
    connect(&writer_, &RecordWriter::failed, this, &GameKeeper::notWritten);
}

std::shared_ptr<QLockFile> GameKeeper::lock(const QString& name) const {
    return lockFor(savePath(name));
}

std::optional<SavedGame> GameKeeper::read(const QString& name) {
    // The program was stopped between filing a game and removing its save.
    if (QFile::exists(scorePath(name))) {
        writer_.remove(savePath(name));
        return std::nullopt;
    }
    try {
        Record record = loadRecord(savePath(name));
        if (record.date.empty())
            return SavedGame{name, std::move(record), QFileInfo(savePath(name)).lastModified()};
        // A game with a date ended while scores/ could not be written.
        if (std::shared_ptr<QLockFile> locked = lock(name))
            moveToScores(name, record, std::move(locked));
    } catch (const Error& error) {
        unopened_.push_back({name, error.message()});
    }
    return std::nullopt;
}

std::vector<SavedGame> GameKeeper::waiting() {
    unopened_.clear();
    std::vector<SavedGame> games;
    for (const auto& [name, held] : held_)
        if (held.game)
            games.push_back(*held.game);
    for (const QString& name : filesEndingIn(kRecordSuffix, savePath({}))) {
        if (held_.contains(name) || leaving_.contains(name) ||
            (QFile::exists(savePath(name) + kLockSuffix) && !lock(name)))
            continue;
        if (std::optional<SavedGame> game = read(name))
            games.push_back(std::move(*game));
    }
    std::ranges::sort(games, std::greater(),
                      [](const SavedGame& game) { return std::tie(game.played, game.name); });
    return games;
}

GameKeeper::Held* GameKeeper::hold(const QString& name) {
    if (!held_.contains(name) && !leaving_.contains(name))
        if (std::shared_ptr<QLockFile> locked = lock(name))
            if (std::optional<SavedGame> game = read(name))
                held_[name] = {std::move(game), std::move(locked)};
    const auto held = held_.find(name);
    return held != held_.end() && held->second.game ? &held->second : nullptr;
}

std::optional<Record> GameKeeper::takeUp(const QString& name) {
    const Held* held = hold(name);
    if (!held)
        return std::nullopt;
    current_ = name;
    return held->game->record;
}

void GameKeeper::begin(GameKind game) {
    std::erase_if(held_, [](const auto& held) { return !held.second.game; });
    current_ = QString::fromStdString(wordFor(game)) +
               QDateTime::currentDateTimeUtc().toString("-yyyyMMdd-HHmmss-") +
               QUuid::createUuid().toString(QUuid::Id128).left(8) + kRecordSuffix;
    held_[current_].lock = lock(current_); // Locking touches the disk, which is better done now than in play.
}

// An undo goes on from a game that has been filed.
GameKeeper::Held& GameKeeper::currentFor(GameKind game) {
    if (!held_.contains(current_))
        begin(game);
    return held_[current_];
}

std::optional<SavedGame> GameKeeper::current() const {
    return held_.contains(current_) ? held_.at(current_).game : std::nullopt;
}

void GameKeeper::abandon(const SavedGame& game) {
    if (const Held* held = hold(game.name); held && held->game->record == game.record) {
        leaving_ << game.name;
        writer_.remove(savePath(game.name), held->lock);
        held_.erase(game.name);
    }
}

void GameKeeper::save(const Session& session) {
    if (!session.inProgress())
        return;
    Held& held = currentFor(session.options().game);
    if (held.lock && !QFile::exists(savePath(current_) + kLockSuffix)) { // The folder was deleted.
        held.lock->unlock();
        QDir().mkpath(savePath({}));
        held.lock->tryLock();
    }
    if (Record record = session.record(); !held.game || held.game->record != record) {
        held.game = {current_, record, QDateTime::currentDateTime()};
        writer_.write(savePath(current_), std::move(record));
    }
}

void GameKeeper::moveToScores(const QString& name, const Record& record, std::shared_ptr<QLockFile> locked) {
    leaving_ << name;
    writer_.write(scorePath(name), record, savePath(name), std::move(locked));
}

QString GameKeeper::finish(const Record& record) {
    std::shared_ptr<QLockFile> locked = currentFor(record.options.game).lock;
    moveToScores(current_, record, std::move(locked));
    held_.erase(current_);
    return scorePath(current_);
}

std::function<ScoreFolder(const StopToken&)> GameKeeper::scoreScan() {
    return [written = writer_.caughtUp(), folder = folder_ + "/scores", days = dayFolder(),
            games = games_](const StopToken& stop) {
        written.wait();
        ScoreFolder scores = ScoreFolder::read(folder, games, stop);
        days.addTo(scores, stop);
        scores.hideContinued();
        return scores;
    };
}

void GameKeeper::deleteScore(const ScoreEntry& entry) const {
    dayFolder().keep(entry);
    if (QFile file(entry.file); file.exists() && !file.remove())
        throw Error(Message::verbatim(file.errorString().toStdString())).about(entry.file.toStdString());
}

// An empty file for each board, so that two windows never overwrite each other's. The pace, the opponent
// and the level leave a board as it is.
QString GameKeeper::shownPath(const Record& record) const {
    const Options& options = record.options;
    const std::string board = joined(record.board);
    return folder_ + "/solutions-shown/" + QString::fromStdString(wordFor(options.game)) + '-' +
           QCryptographicHash::hash(QByteArray::fromStdString(board), QCryptographicHash::Md5).toHex();
}

void GameKeeper::noteSolutionShown(const Record& record) {
    if (!boardTypeOf(record.options.game) || wasSolutionShown(record))
        return;
    shown_ << shownPath(record);
    writer_.write(shownPath(record), std::nullopt);
}

bool GameKeeper::wasSolutionShown(const Record& record) const {
    return boardTypeOf(record.options.game) &&
           (shown_.contains(shownPath(record)) || QFile::exists(shownPath(record)));
}

std::optional<Message> GameKeeper::flush() {
    writer_.caughtUp().wait();
    for (const auto& [name, held] : held_)
        if (held.game && !QFile::exists(savePath(name)))
            writer_.write(savePath(name), held.game->record);
    return writer_.flush();
}

} // namespace jobhunt::ui
