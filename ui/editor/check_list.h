#pragma once

#include "ui/editor/board_kit.h"
#include "ui/job.h"
#include "ui/services.h"

#include <QListWidget>

namespace jobhunt::ui {

/// The lines under the editor's board: its numbered faults, or else how the best play on it ends.
class CheckList : public QListWidget {
    Q_OBJECT

public:
    explicit CheckList(const Services& services);

    /// The faults are known at once. The best play follows from another thread.
    void check(const Sketch& sketch, const std::shared_ptr<const BoardKit>& kit, const Options& options);
    [[nodiscard]] const Faults& faults() const { return faults_; }

signals:
    /// The player has chosen a fault, and this is the first of its squares.
    void squareChosen(jobhunt::Position square);

protected:
    void hideEvent(QHideEvent*) override { trying_.stop(); }

private:
    void list(const QStringList& lines, bool bad);
    /// A screen reader is told the lines, unless it heard the same ones last.
    void speak(const QStringList& lines);

    const Games& games_;
    Job trying_;
    Faults faults_;
    QStringList spoken_;
};

} // namespace jobhunt::ui
