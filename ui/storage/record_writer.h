#pragma once

#include "core/record.h"

#include <QMutex>
#include <QThreadPool>

namespace jobhunt::ui {

/// Writes records on a thread of its own, so that a slow disk costs no frame. A record that cannot be written
/// is kept, and tried again with every later one.
class RecordWriter : public QObject {
    Q_OBJECT

public:
    RecordWriter();

    /// `replaced`, if given, is removed once the record is safely written.
    void write(const QString& path, Record record, const QString& replaced = {});
    void remove(const QString& path);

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
    };

    void enqueue(Job job);
    void work();

    QMutex mutex_;
    std::vector<Job> waiting_;       // Under the mutex.
    std::vector<Job> unfinished_;    // The thread's own.
    std::optional<Message> failure_; // The thread's own.
    QThreadPool thread_;             // Last: its destructor waits for the thread.
};

} // namespace jobhunt::ui
