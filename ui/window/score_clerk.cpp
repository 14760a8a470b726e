#include "ui/window/score_clerk.h"

#include "ui/calendar.h"
#include "ui/daily.h"
#include "ui/pages/game_page.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/storage/game_keeper.h"
#include "ui/storage/score_book.h"

#include <QDateTime>

namespace jobhunt::ui {

ScoreClerk::ScoreClerk(GameKeeper& keeper, const Services& services) : keeper_(keeper), services_(services) {
    connect(&services.scores, &ScoreBook::changed, this, &ScoreClerk::showPlace);
}

void ScoreClerk::file(const Session& session) {
    const QDateTime now = services_.calendar.now();
    record_ = withItsDay(session.record(), now, services_.games);
    // Another window may have shown it meanwhile.
    record_.retried = record_.retried || (record_.ranked() && keeper_.wasSolutionShown(record_));
    record_.player = services_.settings.player.toStdString();
    record_.date = now.toUTC().toString(Qt::ISODate).toStdString();
    file_ = keeper_.finish(record_);
    services_.scores.refresh();
}

void ScoreClerk::showStanding(GamePage& page) {
    if (page.record().inputs != record_.inputs) // She was hired earlier, and may still stay on.
        return;
    if (record_.ranked()) {
        waiting_ = &page;
        showPlace();
    } else {
        page.panel().setStanding(whyUnranked(record_, keeper_.wasSolutionShown(record_)), false);
    }
}

void ScoreClerk::showPlace() {
    if (!waiting_ || !waiting_->session().over())
        return;
    std::vector<ScoreEntry> others = services_.scores.folder().table(record_.options);
    const auto own = std::ranges::find(others, file_, &ScoreEntry::file);
    if (own == others.end())
        return;
    const ScoreEntry entry = std::move(*own);
    others.erase(own);
    const Standing standing = standingOf(services_.uis[record_.options.game], entry, std::move(others));
    std::exchange(waiting_, nullptr)->panel().setStanding(standing.text, standing.newBest);
}

} // namespace jobhunt::ui
