#pragma once

#include "core/record.h"

#include <QLockFile>
#include <QMutex>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace jobhunt::ui {

/// Writes files on a thread of its own, so that a slow disk costs no frame. What cannot be written is kept,
/// and tried again every few seconds.
class RecordWriter : public QObject {
    Q_OBJECT

public:
    RecordWriter();

    /// Queues the write. Once it succeeds, `replaced` (if given) is removed. While it fails, the record is
    /// kept in `replaced` instead. `lock` is held until all that is done. With no record, the file is empty.
    void write(const QString& path, std::optional<Record> record, const QString& replaced = {},
               std::shared_ptr<QLockFile> lock = {});
    void remove(const QString& path, std::shared_ptr<QLockFile> lock = {});

    /// Ready once all that is waiting now has been tried. Any thread may wait for it.
    std::shared_future<void> caughtUp();
    /// Waits until all is written. Returns why not, if something is still nowhere on the disk.
    std::optional<Message> flush();

signals:
    /// Sent once for a run of failures.
    void failed(const jobhunt::Message& why);

private:
    struct Task {
        enum class Kind : std::uint8_t { Write, Remove };

        Kind kind;
        QString path;
        std::optional<Record> record{};
        QString replaced{};
        std::shared_ptr<QLockFile> lock{};
        bool isInReplaced = false; ///< The file that it replaces holds the record for now.

        /// Throws Error.
        void carryOut() const;
        /// After carryOut() has failed. Returns whether the record is on the disk all the same.
        bool keepInReplaced();
    };

    void enqueue(Task task);
    void takeWaiting();
    void work();

    QTimer retry_;
    QMutex mutex_;
    std::vector<Task> waiting_;    // Under the mutex.
    std::vector<Task> unfinished_; // The thread's own.
    bool failing_ = false;         // The thread's own.
    std::optional<Message> loss_;  // The thread's own: why something is nowhere on the disk.
    QThreadPool thread_;           // Last: its destructor waits for the thread.
};

} // namespace jobhunt::ui
