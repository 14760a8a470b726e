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

void RecordWriter::write(const QString& path, std::optional<Record> record, const QString& replaced,
                         std::shared_ptr<QLockFile> lock) {
    enqueue({Task::Kind::Write, path, std::move(record), replaced, std::move(lock)});
}

void RecordWriter::remove(const QString& path, std::shared_ptr<QLockFile> lock) {
    enqueue({.kind = Task::Kind::Remove, .path = path, .lock = std::move(lock)});
}

void RecordWriter::enqueue(Task task) {
    const QMutexLocker lock(&mutex_);
    waiting_.push_back(std::move(task));
    thread_.start([this] { work(); });
}

std::shared_future<void> RecordWriter::caughtUp() {
    const auto reached = std::make_shared<std::promise<void>>();
    std::shared_future<void> future = reached->get_future();
    thread_.start([reached] { reached->set_value(); });
    return future;
}

std::optional<Message> RecordWriter::flush() {
    thread_.start([this] { work(); });
    thread_.waitForDone();
    return loss_;
}

void RecordWriter::Task::carryOut() const {
    if (kind == Kind::Remove) {
        QFile::remove(path);
    } else {
        QDir().mkpath(QFileInfo(path).absolutePath());
        writeFile(path, record ? textOfRecord(*record) : "");
    }
    if (!replaced.isEmpty())
        QFile::remove(replaced);
}

bool RecordWriter::Task::keepInReplaced() {
    if (replaced.isEmpty())
        return false;
    try {
        if (!isInReplaced || !QFile::exists(replaced))
            Task{Kind::Write, replaced, record}.carryOut();
        isInReplaced = true;
    } catch (const Error&) {
        isInReplaced = false;
    }
    return isInReplaced;
}

void RecordWriter::takeWaiting() {
    const QMutexLocker lock(&mutex_);
    for (Task& task : std::exchange(waiting_, {})) {
        std::erase_if(unfinished_, [&](const Task& older) {
            return older.path == task.path || older.path == task.replaced;
        });
        unfinished_.push_back(std::move(task));
    }
}

void RecordWriter::work() {
    takeWaiting();
    std::optional<Message> failure;
    loss_.reset();
    for (Task& task : std::exchange(unfinished_, {})) {
        try {
            task.carryOut();
        } catch (const Error& error) {
            failure = error.message();
            if (!task.keepInReplaced())
                loss_ = failure;
            unfinished_.push_back(std::move(task));
        }
    }
    if (failure && !failing_)
        QMetaObject::invokeMethod(this, [this, why = *failure] { emit failed(why); }, Qt::QueuedConnection);
    if (failure)
        QMetaObject::invokeMethod(&retry_, qOverload<>(&QTimer::start));
    failing_ = failure.has_value();
}

} // namespace jobhunt::ui
