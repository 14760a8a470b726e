#pragma once

#include "ui/job.h"
#include "ui/storage/score_folder.h"

namespace jobhunt::ui {

/// The finished games as they were last read, for the bests on the home page and in play. It reads nothing
/// until it is opened, so that the first frame does not wait for it.
class ScoreBook : public QObject {
    Q_OBJECT

public:
    using Scan = std::function<ScoreFolder(const std::stop_token&)>;

    explicit ScoreBook(QThreadPool& pool) : job_(pool) {}

    [[nodiscard]] const ScoreFolder& folder() const { return folder_; }
    [[nodiscard]] bool isOpen() const { return newScan_ != nullptr; }

    void open(std::function<Scan()> newScan) {
        newScan_ = std::move(newScan);
        refresh();
    }

    void refresh();

signals:
    void changed();

private:
    Job job_;
    std::function<Scan()> newScan_;
    ScoreFolder folder_;
};

} // namespace jobhunt::ui
