#pragma once

#include "ui/storage/day_folder.h"
#include "ui/storage/record_writer.h"

#include <QDateTime>
#include <QLockFile>
#include <QSet>

namespace jobhunt::ui {

/// A game in progress that waits behind Continue.
struct SavedGame {
    QString name; ///< Of its file.
    Record record;
    QDateTime played;
};

/// Keeps each game in progress in a file of its own in saves/, and moves it to scores/ when it ends.
/// A lock beside the file keeps other windows off the games that this one has played.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    struct Unopened {
        QString name;
        Message why;
    };

    GameKeeper(QString dataFolder, Games games);

    /// Every saved game that no other window holds, the last played first. None is played through yet.
    std::vector<SavedGame> waiting();
    /// The saves that waiting() could not open, when it last looked. They stay where they are.
    [[nodiscard]] const std::vector<Unopened>& unopened() const { return unopened_; }

    /// Makes a waiting game the one that save() and finish() are about. None if it is no longer waiting.
    std::optional<Record> takeUp(const QString& name);
    /// The same for a new game. The game before it goes on waiting.
    void begin(GameKind game);
    /// That game, unless it has not started or has ended.
    [[nodiscard]] std::optional<SavedGame> current() const;
    /// Throws a waiting game away, unless another window has played it since.
    void abandon(const SavedGame& game);

    void save(const Session& session);
    /// Files an ended game, with the player and the date in its record. Returns its file.
    QString finish(const Record& record);
    /// Reads the finished games, once those filed so far are written. For another thread to run.
    [[nodiscard]] std::function<ScoreFolder(const StopToken&)> scoreScan();
    [[nodiscard]] QString daysPath() const { return folder_ + "/days"; }
    /// Deletes a finished game, but not what it earned on its day. Throws Error.
    void deleteScore(const ScoreEntry& entry) const;

    /// Remembers for good that the player has been shown how this record's board is best played. A game
    /// without a board to solve has nothing to give away.
    void noteSolutionShown(const Record& record);
    [[nodiscard]] bool wasSolutionShown(const Record& record) const;

    /// Waits until all is on disk, even what was deleted meanwhile. Returns why not, if a game would be lost.
    std::optional<Message> flush();

signals:
    void notWritten(const jobhunt::Message& why);

private:
    struct Held {
        std::optional<SavedGame> game; ///< None before the first input.
        std::shared_ptr<QLockFile> lock;
    };

    [[nodiscard]] QString savePath(const QString& name) const { return folder_ + "/saves/" + name; }
    [[nodiscard]] QString scorePath(const QString& name) const { return folder_ + "/scores/" + name; }
    [[nodiscard]] DayFolder dayFolder() const { return DayFolder(daysPath()); }
    [[nodiscard]] QString shownPath(const Record& record) const;
    [[nodiscard]] std::shared_ptr<QLockFile> lock(const QString& name) const;
    std::optional<SavedGame> read(const QString& name);
    void moveToScores(const QString& name, const Record& record, std::shared_ptr<QLockFile> locked);
    Held* hold(const QString& name);
    Held& currentFor(GameKind game);

    QString folder_;
    Games games_;
    std::map<QString, Held> held_;
    QString current_;
    std::vector<Unopened> unopened_;
    // What the writer may not have reached yet.
    QSet<QString> leaving_;
    QSet<QString> shown_;
    RecordWriter writer_; // After the locks, which are held until it has finished.
};

} // namespace jobhunt::ui
