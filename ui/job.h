#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include "core/stop.h"

namespace jobhunt::ui {

/// The window's threads. They are never Qt's global pool, which its painter waits on.
struct Workers {
    Workers() { scans.setMaxThreadCount(1); }

    QThreadPool searches;
    QThreadPool scans; ///< One at a time, so that each finds what the one before it has indexed.
};

/// Work on another thread that lasts only as long as someone wants its answer. It is stopped when the Job
/// starts other work, or is destroyed.
class Job {
public:
    explicit Job(QThreadPool& pool) : pool_(pool) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { stop(); }

    /// Runs `work(stopToken)` in the pool, and then `done(answer)` on this thread. `work` holds copies of
    /// all that it reads, and throws nothing but Stopped.
    template <class Work, class Done>
    void start(const Work& work, const Done& done) {
        stop();
        stop_ = {};
        auto future = QtConcurrent::run(&pool_, [work, token = stop_.token()] { return work(token); });
        auto watcher = std::make_unique<QFutureWatcher<decltype(work(StopToken()))>>();
        QObject::connect(
            watcher.get(), &QFutureWatcherBase::finished, watcher.get(), [this, future, done]() mutable {
                watcher_.release()->deleteLater(); // `done` may start other work, or destroy this Job.
                done(future.takeResult());
            });
        watcher->setFuture(future);
        watcher_ = std::move(watcher);
    }

    void stop() {
        stop_.askToStop();
        if (watcher_)
            watcher_->cancel();
        watcher_.reset();
    }

    [[nodiscard]] bool running() const { return watcher_ != nullptr; }

private:
    QThreadPool& pool_;
    StopSource stop_;
    std::unique_ptr<QFutureWatcherBase> watcher_;
};

} // namespace jobhunt::ui
