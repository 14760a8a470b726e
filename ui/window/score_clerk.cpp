#include "ui/window/score_clerk.h"

#include "ui/calendar.h"
#include "ui/daily.h"
#include "ui/pages/game_page.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/preferences.h"
#include "ui/storage/game_keeper.h"
#include "ui/storage/score_book.h"
#include "ui/widgets/prompts.h"

#include <QDateTime>

namespace jobhunt::ui {

ScoreClerk::ScoreClerk(GameKeeper& keeper, Preferences& preferences, const Services& services)
    : keeper_(keeper), preferences_(preferences), services_(services), scan_(services.workers.scans) {}

void ScoreClerk::file(const Session& session) {
    const QDateTime now = services_.calendar.now();
    record_ = withItsDay(session.record(), now, services_.games);
    // Another window may have shown it meanwhile.
    record_.retried = record_.retried || (record_.ranked() && keeper_.wasSolutionShown(record_));
    record_.player = preferences_.settings().player.toStdString();
    record_.date = now.toUTC().toString(Qt::ISODate).toStdString();
    file_ = keeper_.finish(record_);
    if (!record_.day.empty())
        services_.scores.refresh(); // The scan gives it its file in the DayFolder.
}

void ScoreClerk::showStanding(GamePage& page) {
    leavePage();
    if (page.record().inputs != record_.inputs) // She was hired earlier, and may still stay on.
        return;
    page_ = &page;
    showPlayer(page);
    if (!record_.ranked()) {
        page.panel().setStanding(whyUnranked(record_, keeper_.wasSolutionShown(record_)), false);
        return;
    }
    const auto rank = [scan = keeper_.scoreScan(), games = services_.games, file = file_,
                       record = record_](const std::stop_token& stop) {
        const ScoreEntry entry = ScoreEntry::of(file, record, games, stop);
        // This game's own file is among them, unless it could not be written.
        std::vector<ScoreEntry> others = scan(stop).table(entry.options);
        std::erase_if(others, [&](const ScoreEntry& other) { return other.file == entry.file; });
        return std::pair(entry, others);
    };
    scan_.start(rank, [this](const auto& ranking) {
        const Standing standing =
            standingOf(services_.uis[record_.options.game], ranking.first, ranking.second);
        if (page_ && page_->session().over())
            page_->panel().setStanding(standing.text, standing.newBest);
    });
}

void ScoreClerk::leavePage() {
    scan_.stop();
    page_.clear();
}

void ScoreClerk::showPlayer(GamePage& page) {
    const QString name = QString::fromStdString(record_.player);
    page.panel().setPlayer(name.isEmpty() ? tr("Add your name…") : tr("Name: %1").arg(name), [this, &page] {
        askText(&page, tr("Your name"), tr("The name for the score tables:"),
                QString::fromStdString(record_.player),
                [this, &page](const QString& given) { rename(page, given); });
    });
}

void ScoreClerk::rename(GamePage& page, const QString& name) {
    preferences_.change([&](Settings& settings) { settings.player = tidyName(name); });
    record_.player = preferences_.settings().player.toStdString();
    keeper_.amend(file_, record_);
    showPlayer(page);
    page.panel().takeFocus();
}

} // namespace jobhunt::ui
