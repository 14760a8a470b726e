#pragma once

#include "ui/job.h"
#include "ui/storage/score_folder.h"

namespace jobhunt::ui {

/// The finished games as they were last read, for the bests on the home page and in play. It reads nothing
/// until it is opened, so that the first frame does not wait for it.
class ScoreBook : public QObject {
    Q_OBJECT

public:
    using Scan = std::function<ScoreFolder(const StopToken&)>;

    explicit ScoreBook(QThreadPool& pool) : job_(pool) {}

    [[nodiscard]] const ScoreFolder& folder() const { return folder_; }
    /// Until then the folder is empty, which must not be shown as "nothing played".
    [[nodiscard]] bool isRead() const { return isRead_; }
    [[nodiscard]] bool isOpen() const { return newScan_ != nullptr; }

    /// It reads again whenever a file comes into the folder `watched`, as from another window.
    void open(std::function<Scan()> newScan, const QString& watched);

    void refresh();

signals:
    void changed();

private:
    Job job_;
    std::function<Scan()> newScan_;
    ScoreFolder folder_;
    bool isRead_ = false;
};

} // namespace jobhunt::ui
