#include "ui/editor/check_list.h"

#include "core/games.h"
#include "ui/pages/workshop_page.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"

namespace jobhunt::ui {
namespace {

/// What came of starting a game on a sketch without faults.
struct Trial {
    std::optional<Solution> best{};
    Refusal refusal{}; ///< The rules in force may ask for more, such as room for rivals.
};

} // namespace

CheckList::CheckList(const Services& services) : games_(services.games), trying_(services.workers.searches) {
    setAccessibleName(tr("Checks"));
    setWordWrap(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this] {
        if (const int row = currentRow();
            row >= 0 && row < std::ssize(faults_) && !faults_[row].squares.empty())
            emit squareChosen(faults_[row].squares.front());
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void CheckList::check(const Sketch& sketch, const std::shared_ptr<const BoardKit>& kit,
                      const Options& options) {
    const BoardSymbols symbols = kit->symbols();
    trying_.stop();
    faults_ = kit->faultsIn(BoardFile::ofRows(rowsOf(sketch, symbols), symbols), options);
    if (!faults_.empty()) {
        QStringList lines;
        for (const Fault& fault : faults_)
            lines << QString("%1. %2").arg(QString::number(lines.size() + 1), sentence(fault.cause));
        list(lines, true);
        speak(lines);
        return;
    }

    const bool solvable = boardTypeOf(options.game) != nullptr;
    const QString ready = tr("Ready: press %1 to play.")
                              .arg(QKeySequence(WorkshopPage::kTryKey).toString(QKeySequence::NativeText));
    list(solvable ? QStringList{ready, tr("Looking for the best play…")} : QStringList{ready}, false);
    trying_.start(
        [=, games = games_](const StopToken& stop) {
            try {
                const Record record = newRecordOnBoard(options, fileTextOf(sketch, symbols), games);
                return solvable ? Trial{.best = solveBoard(record, stop)} : Trial{};
            } catch (const Error& error) {
                return Trial{.refusal = error.message()};
            }
        },
        [this, kit, ready](const Trial& trial) {
            QStringList lines{trial.refusal ? sentence(*trial.refusal) : ready};
            if (trial.best)
                lines << kit->verdictOn(*trial.best);
            list(lines, trial.refusal.has_value());
            speak(lines);
        });
}

void CheckList::list(const QStringList& lines, bool bad) {
    clear();
    for (const QString& line : lines)
        addItem(bad ? "⚠ " + line : line);
}

void CheckList::speak(const QStringList& lines) {
    constexpr int mostToSpeak = 3;
    if (std::exchange(spoken_, lines) != lines)
        announce(*this, lines.mid(0, mostToSpeak).join(' '));
}

} // namespace jobhunt::ui
