#pragma once

#include "core/games.h"
#include "ui/storage/record_writer.h"

#include <QLockFile>

namespace jobhunt::ui {

/// Keeps each game in progress in a file of its own in saves/, and moves it to scores/ when it ends.
/// A lock beside the file keeps other windows off a game that this one has taken up.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    GameKeeper(QString dataFolder, const snake::Catalogue& catalogue);

    [[nodiscard]] QString scoresFolder() const { return folder_ + "/scores"; }

    /// The game that Continue would open: this window's, or else the newest that no window holds.
    std::optional<Record> waiting(GameKind game);
    /// Takes the waiting game up, so that it is this window's.
    std::optional<Record> takeUp(GameKind game);
    /// Throws the waiting game away, and makes room for a new one.
    void begin(GameKind game);

    void save(const Session& session);
    /// Files an ended game, with the player and the date in its record. Returns its file.
    QString finish(const Record& record);
    /// Writes a filed game again.
    void amend(const QString& file, const Record& record) { writer_.write(file, record); }

    /// Waits until all is on disk. Returns why it is not, if something cannot be written.
    std::optional<Message> flush() { return writer_.flush(); }

signals:
    void notWritten(const jobhunt::Message& why);
    /// A save cannot be opened. It stays where it is.
    void notOpened(const QString& file, const jobhunt::Message& why);

private:
    struct Save {
        QString name;
        std::optional<Record> record; ///< None before the first input.
        std::shared_ptr<QLockFile> lock{};
    };

    [[nodiscard]] QString savePath(const QString& name) const;
    [[nodiscard]] QString scorePath(const QString& name) const;
    std::optional<Save> newestFree(GameKind game);
    bool lock(Save& save) const;
    Save& own(GameKind game);

    QString folder_;
    const snake::Catalogue& catalogue_;
    std::map<GameKind, Save> own_;
    QStringList leaving_; ///< Saves whose removal the writer may not have reached yet.
    RecordWriter writer_; // After the locks, which are held until it has finished.
};

} // namespace jobhunt::ui
