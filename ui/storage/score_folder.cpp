#include "ui/storage/score_folder.h"

#include "ui/storage/files.h"
#include "ui/texts.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDirIterator>
#include <QHash>

#include <algorithm>

namespace jobhunt::ui {
namespace {

constexpr std::size_t kLargestIndex = std::size_t{256} << 20U;
constexpr auto kDigest = QCryptographicHash::Md5;

struct Indexed {
    qint64 size = 0;
    qint64 modified = 0;
    ScoreEntry entry;
};
using Index = QHash<QString, Indexed>;

/// Hands every field to `stream`, in the index's order. A change here needs a new name in indexPath().
template <class Transfer>
void transfer(QString& name, Indexed& row, Transfer field) {
    ScoreEntry& entry = row.entry;
    Options& options = entry.options;
    QString species = QString::fromStdString(options.snake);
    const auto fields = [&](auto&... values) { (field(values), ...); };
    fields(name, row.size, row.modified, options.game, options.seed, options.size, options.rules,
           options.pace, options.opponent, species, entry.ranked, entry.player, entry.date, entry.score,
           entry.multiplier, entry.round, entry.belowPar, entry.steps, entry.rivalGems);
    options.snake = species.toStdString();
}

QString indexPath(const QString& folder) {
    return folder + "/index-1.cache";
}

/// Empty if it is missing or damaged.
Index readIndex(const QString& folder) {
    QByteArray bytes;
    try {
        bytes = QByteArray::fromStdString(readFile(indexPath(folder), kLargestIndex));
    } catch (const Error&) {
        return {};
    }
    const QByteArray rows = bytes.mid(QCryptographicHash::hashLength(kDigest));
    if (!bytes.startsWith(QCryptographicHash::hash(rows, kDigest)))
        return {};
    Index index;
    QDataStream stream(rows);
    stream.setVersion(QDataStream::Qt_6_4);
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        QString name;
        Indexed row;
        transfer(name, row, [&](auto& value) { stream >> value; });
        index.insert(name, row);
    }
    return index;
}

void writeIndex(const QString& folder, Index index) {
    QByteArray rows;
    QDataStream stream(&rows, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    for (auto row = index.begin(); row != index.end(); ++row) {
        QString name = row.key();
        transfer(name, *row, [&](const auto& value) { stream << value; });
    }
    try {
        writeFile(indexPath(folder), (QCryptographicHash::hash(rows, kDigest) + rows).toStdString());
    } catch (const Error&) {
        return; // Nothing is lost: the next reading takes longer.
    }
}

} // namespace

ScoreFolder ScoreFolder::read(const QString& folder, const snake::Catalogue& catalogue) {
    const Index known = readIndex(folder);
    Index found;
    bool grown = false;
    ScoreFolder result;
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (!file.fileName().endsWith(kRecordSuffix))
            continue;
        Indexed row = known.value(file.fileName());
        const qint64 modified = file.lastModified().toMSecsSinceEpoch();
        if (row.size != file.size() || row.modified != modified) {
            try {
                const LoadedGame game = loadGame(file.filePath(), catalogue);
                if (!game.session->over())
                    throw Error(Message::tr("the game is not finished")).about(file.filePath().toStdString());
                row = {file.size(), modified, ScoreEntry::of({}, game.record, *game.session)};
                grown = true;
            } catch (const Error& error) {
                result.problems << translated(error.message());
                continue;
            }
        }
        found.insert(file.fileName(), row);
        row.entry.file = file.filePath();
        result.entries.push_back(std::move(row.entry));
    }
    if (grown || found.size() != known.size())
        writeIndex(folder, std::move(found));
    return result;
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
