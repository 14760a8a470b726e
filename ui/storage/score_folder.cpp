#include "ui/storage/score_folder.h"

#include "ui/daily.h"
#include "ui/storage/loading.h"
#include "ui/texts.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QtConcurrentMap>

#include <algorithm>

namespace jobhunt::ui {
namespace {

constexpr std::size_t kStampLength = 32;

std::string stampOf(const QFileInfo& file) {
    const QString stamp =
        QString("%1/%2/").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) + file.fileName();
    return QCryptographicHash::hash(stamp.toUtf8(), QCryptographicHash::Md5).toHex().toStdString();
}

/// A record that the cache lacks.
struct Unread {
    QString file;
    std::string stamp;
    std::optional<ScoreEntry> entry{};
    QString problem{};

    void playThrough(const Games& games, const StopToken& stop) try {
        stopIfAsked(stop);
        const Record record = withDayOfOldScore(loadRecord(file), games);
        entry = aboutFile(file, [&] { return ScoreEntry::of(file, record, games, stop); });
    } catch (const Error& error) {
        problem = translated(error.message());
    } catch (const Stopped&) {
        return;
    }
};

// A cache that cannot be read or written costs only time.
std::string readCache(const QString& path) try {
    constexpr std::size_t mostBytes = 1 << 28;
    return QFileInfo(path).isFile() ? readFile(path, mostBytes) : "";
} catch (const Error&) {
    return {};
}

void writeCache(const QString& path, const std::string& lines) try {
    refuseStream(path);
    writeFile(path, lines);
} catch (const Error&) {
    return;
}

} // namespace

ScoreFolder ScoreFolder::read(const QString& folder, const Games& games, const StopToken& stop) {
    const std::string cache = readCache(folder + '/' + kCacheName);
    std::map<std::string_view, std::string_view> cached; // by stamp
    for (const std::string_view line : splitAt('\n', cache))
        if (line.size() > kStampLength)
            cached[line.substr(0, kStampLength)] = line.substr(kStampLength);

    ScoreFolder result;
    std::string lines;
    std::vector<Unread> unread;
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        stopIfAsked(stop);
        const QFileInfo file = files.nextFileInfo();
        const std::string stamp = stampOf(file);
        if (const auto entry =
                cached.contains(stamp) ? ScoreEntry::fromJson(cached.at(stamp)) : std::nullopt) {
            result.entries.emplace_back(*entry).file = file.filePath();
            lines.append(stamp).append(cached.at(stamp)) += '\n';
        } else if (file.fileName().endsWith(kRecordSuffix)) {
            unread.push_back({file.filePath(), stamp});
        }
    }

    QThreadPool pool;
    QtConcurrent::blockingMap(&pool, unread, [&](Unread& record) { record.playThrough(games, stop); });
    for (const Unread& record : unread) {
        if (record.entry)
            lines.append(record.stamp).append(result.entries.emplace_back(*record.entry).toJson()) += '\n';
        else
            result.problems << record.problem;
    }
    if (lines != cache)
        writeCache(folder + '/' + kCacheName, lines);
    stopIfAsked(stop); // Only now, so that a scan which is stopped keeps what it has worked out.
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
