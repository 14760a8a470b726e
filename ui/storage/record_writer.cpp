#include "ui/storage/record_writer.h"

#include "core/record_format.h"
#include "ui/storage/files.h"

#include <QDir>
#include <QFileInfo>

namespace jobhunt::ui {

RecordWriter::RecordWriter() {
    thread_.setMaxThreadCount(1);
}

void RecordWriter::write(const QString& path, Record record, const QString& replaced) {
    enqueue({path, std::move(record), replaced});
}

void RecordWriter::remove(const QString& path) {
    enqueue({path, std::nullopt, {}});
}

void RecordWriter::enqueue(Job job) {
    const QMutexLocker lock(&mutex_);
    waiting_.push_back(std::move(job));
    thread_.start([this] { work(); });
}

std::optional<Message> RecordWriter::flush() {
    thread_.start([this] { work(); });
    thread_.waitForDone();
    return failure_;
}

void RecordWriter::work() {
    {
        const QMutexLocker lock(&mutex_);
        for (Job& job : waiting_) {
            std::erase_if(unfinished_, [&](const Job& older) {
                return older.path == job.path || older.path == job.replaced;
            });
            unfinished_.push_back(std::move(job));
        }
        waiting_.clear();
    }

    std::optional<Message> failure;
    std::erase_if(unfinished_, [&](const Job& job) {
        try {
            if (job.record) {
                QDir().mkpath(QFileInfo(job.path).absolutePath());
                writeFile(job.path, writeRecord(*job.record));
            }
        } catch (const Error& error) {
            failure = error.message();
            return false;
        }
        if (const QString& obsolete = job.record ? job.replaced : job.path; !obsolete.isEmpty())
            QFile::remove(obsolete);
        return true;
    });
    if (failure && !failure_)
        QMetaObject::invokeMethod(this, [this, why = *failure] { emit failed(why); }, Qt::QueuedConnection);
    failure_ = failure;
}

} // namespace jobhunt::ui
