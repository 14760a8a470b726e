#include "ui/storage/score_folder.h"

#include "core/record_format.h"
#include "ui/daily.h"
#include "ui/storage/loading.h"
#include "ui/storage/score_index.h"
#include "ui/texts.h"

#include <QDirIterator>

#include <algorithm>

namespace jobhunt::ui {
namespace {

/// Throws Error.
ScoreEntry entryOf(const QFileInfo& file, ScoreIndex& index, const Games& games,
                   const std::stop_token& stop) {
    if (std::optional<ScoreEntry> known = index.takeByStamp(file))
        return std::move(*known);
    const std::string bytes = readFile(file.filePath(), kMaxRecordBytes);
    std::optional<ScoreEntry> entry = index.byContent(bytes);
    if (!entry) {
        entry = aboutFile(file.filePath(), [&] {
            const Record record = readRecord(decoded(bytes));
            const std::unique_ptr<Session> session = resumeSession(record, games, stop);
            if (!session->over())
                throw Error(Message::tr("the game is not finished"));
            return ScoreEntry::of({}, withDayOfOldScore(record, games), *session, stop);
        });
    }
    index.add(file, bytes, *entry);
    return *entry;
}

} // namespace

ScoreFolder ScoreFolder::read(const QString& folder, const Games& games, const std::stop_token& stop) {
    ScoreIndex index(folder, stop);
    ScoreFolder result;
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        stopIfAsked(stop);
        const QFileInfo file = files.nextFileInfo();
        if (!file.fileName().endsWith(kRecordSuffix))
            continue;
        try {
            result.entries.push_back(entryOf(file, index, games, stop));
            result.entries.back().file = file.filePath();
        } catch (const Error& error) {
            result.problems << translated(error.message());
        }
    }
    index.compact();
    return result;
}

void ScoreFolder::hideContinued() {
    std::vector<ScoreEntry> sequels;
    std::ranges::copy_if(entries, std::back_inserter(sequels),
                         [](const ScoreEntry& entry) { return entry.figures.contains("continues"); });
    std::erase_if(entries, [&](const ScoreEntry& entry) {
        const auto sequel = std::ranges::find_if(sequels, [&](const ScoreEntry& later) {
            return entry.figures.contains("ending") && later.options == entry.options &&
                   later.ranked == entry.ranked &&
                   later.figures.at("continues") == entry.figures.at("ending");
        });
        if (sequel != sequels.end())
            beginnings.emplace(sequel->file, entry);
        return sequel != sequels.end();
    });
}

std::vector<ScoreEntry> ScoreFolder::table(const Options& options) const {
    const Options wanted = ScoreEntry::tableOf(options);
    std::vector<ScoreEntry> rows;
    std::ranges::copy_if(entries, std::back_inserter(rows),
                         [&](const ScoreEntry& entry) { return entry.ranked && entry.table() == wanted; });
    std::ranges::sort(rows, [](const ScoreEntry& first, const ScoreEntry& second) {
        return first.betterThan(second) ||
               (!second.betterThan(first) &&
                std::tie(first.date, first.file) < std::tie(second.date, second.file));
    });
    return rows;
}

std::vector<ScoreEntry> ScoreFolder::unranked() const {
    std::vector<ScoreEntry> rows;
    std::ranges::copy_if(entries, std::back_inserter(rows),
                         [](const ScoreEntry& entry) { return !entry.ranked; });
    std::ranges::sort(rows, std::greater(), &ScoreEntry::date);
    return rows;
}

} // namespace jobhunt::ui
