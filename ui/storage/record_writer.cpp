#include "ui/storage/record_writer.h"

#include "core/record_format.h"
#include "ui/storage/files.h"

#include <QDir>
#include <QFileInfo>

namespace jobhunt::ui {

RecordWriter::RecordWriter() {
    thread_.setMaxThreadCount(1);
    retry_.setSingleShot(true);
    retry_.setInterval(std::chrono::seconds(5));
    connect(&retry_, &QTimer::timeout, this, [this] { thread_.start([this] { work(); }); });
}

void RecordWriter::write(const QString& path, Record record, const QString& replaced,
                         std::shared_ptr<QLockFile> lock) {
    enqueue({path, std::move(record), replaced, std::move(lock)});
}

void RecordWriter::remove(const QString& path, std::shared_ptr<QLockFile> lock) {
    enqueue({path, std::nullopt, {}, std::move(lock)});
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
            // A newer text for a file takes over what the older one still had to do.
            if (const auto older = std::ranges::find(unfinished_, job.path, &Job::path);
                older != unfinished_.end() && !older->replaced.isEmpty()) {
                job.replaced = older->replaced;
                job.lock = older->lock;
            }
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
    if (failure)
        QMetaObject::invokeMethod(&retry_, qOverload<>(&QTimer::start));
    failure_ = failure;
}

} // namespace jobhunt::ui
