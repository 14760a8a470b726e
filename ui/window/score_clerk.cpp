#include "ui/window/score_clerk.h"

#include "ui/background.h"
#include "ui/pages/game_page.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/preferences.h"
#include "ui/storage/game_keeper.h"
#include "ui/storage/score_folder.h"
#include "ui/widgets/prompts.h"

#include <QDateTime>

namespace jobhunt::ui {

ScoreClerk::ScoreClerk(GameKeeper& keeper, Preferences& preferences, const snake::Catalogue& catalogue)
    : keeper_(keeper), preferences_(preferences), catalogue_(catalogue) {}

void ScoreClerk::file(const Session& session) {
    record_ = session.record();
    record_.player = preferences_.settings().player.toStdString();
    record_.date = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
    file_ = keeper_.finish(record_);
}

void ScoreClerk::showStanding(GamePage& page) {
    showPlayer(page);
    if (!record_.ranked()) {
        page.panel().setStanding(whyUnranked(record_), false);
        return;
    }
    const auto rank = [folder = keeper_.scoresFolder(), catalogue = catalogue_, file = file_,
                       record = record_] {
        const ScoreEntry entry = ScoreEntry::of(file, record, *resumeSession(record, catalogue));
        // This game's own file may or may not have been written by now.
        std::vector<ScoreEntry> others = ScoreFolder::read(folder, catalogue).table(entry.options);
        std::erase_if(others, [&](const ScoreEntry& other) { return other.file == entry.file; });
        return std::pair(entry, others);
    };
    inBackground(&page, rank, [&page](const auto& ranking) {
        const Standing standing = standingOf(ranking.first, ranking.second);
        if (page.session().over() && page.session().ranked())
            page.panel().setStanding(standing.text, standing.newBest);
    });
}

void ScoreClerk::showPlayer(GamePage& page) {
    const QString name = QString::fromStdString(record_.player);
    page.panel().setPlayer(name.isEmpty() ? tr("Add your name…") : tr("Name: %1").arg(name),
                           [this, &page, name] {
                               askText(&page, tr("Your name"), tr("The name for the score tables:"), name,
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
