#include "ui/storage/day_folder.h"

#include "ui/storage/files.h"
#include "ui/texts.h"

#include <QDir>
#include <QMap>
#include <QSet>

namespace jobhunt::ui {
namespace {

/// Throws Error.
ScoreEntry readDayEntry(const QString& file) {
    constexpr std::size_t mostBytes = 1 << 20;
    std::optional<ScoreEntry> entry = ScoreEntry::fromJson(readFile(file, mostBytes));
    if (!entry || !entry->day.isValid())
        throw Error(Message::tr("not the result of a daily game")).about(file.toStdString());
    entry->file = file;
    return *entry;
}

} // namespace

ScoreEntry DayFolder::dayEntryOf(ScoreEntry score) const {
    score.file = path_ + '/' + score.day.toString(Qt::ISODate) + '-' +
                 QFileInfo(score.file).completeBaseName() + ".json";
    score.player.clear();
    std::erase_if(score.figures, [](const auto& figure) {
        return figure.first.starts_with("name_") || figure.first == "worn";
    });
    return score;
}

void DayFolder::keep(const ScoreEntry& score) const {
    if (!score.day.isValid())
        return;
    const ScoreEntry entry = dayEntryOf(score);
    QDir().mkpath(path_);
    writeFile(entry.file, entry.toJson() + '\n');
}

void DayFolder::addTo(ScoreFolder& scores, const StopToken& stop) const {
    QSet<QString> kept;
    QMap<QString, QString> problems; // by file
    for (const QString& name : filesEndingIn(".json", path_)) {
        stopIfAsked(stop);
        const QString file = QDir(path_).filePath(name);
        try {
            scores.dailyGames.push_back(readDayEntry(file));
            kept << file;
        } catch (const Error& error) {
            problems[file] = translated(error.message());
        }
    }
    for (const ScoreEntry& score : scores.entries) {
        if (!score.day.isValid() || kept.contains(dayEntryOf(score).file))
            continue;
        stopIfAsked(stop);
        scores.dailyGames.push_back(dayEntryOf(score));
        try {
            keep(score);
            problems.remove(scores.dailyGames.back().file);
        } catch (const Error&) {
            continue; // The score stands in until the next scan, and the window will not delete it before.
        }
    }
    scores.problems << problems.values();
}

} // namespace jobhunt::ui
