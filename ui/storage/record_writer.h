#pragma once

#include "core/record.h"

#include <QLockFile>
#include <QMutex>
#include <QThreadPool>
#include <QTimer>

namespace jobhunt::ui {

/// Writes records on a thread of its own, so that a slow disk costs no frame. A record that cannot be written
/// is kept, and tried again every few seconds.
class RecordWriter : public QObject {
    Q_OBJECT

public:
    RecordWriter();

    /// `replaced`, if given, is removed once the record is safely written. `lock` is held until the job is
    /// done.
    void write(const QString& path, Record record, const QString& replaced = {},
               std::shared_ptr<QLockFile> lock = {});
    void remove(const QString& path, std::shared_ptr<QLockFile> lock = {});

    /// Waits until all is written. Returns why it is not, if something still fails.
    std::optional<Message> flush();

signals:
    /// Sent once for a run of failures.
    void failed(const jobhunt::Message& why);

private:
    struct Job {
        QString path;
        std::optional<Record> record; ///< None to remove the file.
        QString replaced;
        std::shared_ptr<QLockFile> lock;
    };

    void enqueue(Job job);
    void work();

    QTimer retry_;
    QMutex mutex_;
    std::vector<Job> waiting_;       // Under the mutex.
    std::vector<Job> unfinished_;    // The thread's own.
    std::optional<Message> failure_; // The thread's own.
    QThreadPool thread_;             // Last: its destructor waits for the thread.
};

} // namespace jobhunt::ui
