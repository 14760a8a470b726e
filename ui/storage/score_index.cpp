#include "ui/storage/score_index.h"

#include "ui/storage/files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace jobhunt::ui {
namespace {

constexpr qint64 kLongestLine = 1 << 20;

QByteArray digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

QString stampOf(const QFileInfo& file) {
    return file.fileName() + '/' + QString::number(file.size()) + '/' +
           QString::number(file.lastModified().toMSecsSinceEpoch());
}

// A line is the digest of its JSON, and then the JSON.
QByteArray lineOf(const QJsonObject& row) {
    const QByteArray json = QJsonDocument(row).toJson(QJsonDocument::Compact);
    return digestOf(json) + json;
}

QJsonObject rowIn(const QByteArray& line) {
    const QByteArray json = line.mid(2 * QCryptographicHash::hashLength(QCryptographicHash::Md5));
    return line.startsWith(digestOf(json)) ? QJsonDocument::fromJson(json).object() : QJsonObject();
}

std::optional<ScoreEntry> entryIn(const QJsonObject& row) {
    return ScoreEntry::fromJson(row["entry"].toObject());
}

} // namespace

ScoreIndex::ScoreIndex(const QString& folder, const std::stop_token& stop) : file_(folder + '/' + kFileName) {
    if (!QFileInfo(file_).isFile() || !file_.open(QIODevice::ReadOnly))
        return;
    for (QByteArray line; !(line = file_.readLine(kLongestLine)).isEmpty();) {
        stopIfAsked(stop);
        line = line.trimmed();
        lines_ += line.isEmpty() ? 0 : 1;
        const QJsonObject row = rowIn(line);
        if (std::optional<ScoreEntry> entry = entryIn(row)) {
            byStamp_[row["stamp"].toString()] = {line, std::move(entry)};
            byDigest_.insert(row["digest"].toString(), line);
        }
    }
    file_.close();
}

std::optional<ScoreEntry> ScoreIndex::takeByStamp(const QFileInfo& file) {
    Row row = byStamp_.take(stampOf(file));
    if (row.entry)
        used_ << row.line;
    return std::move(row.entry);
}

std::optional<ScoreEntry> ScoreIndex::byContent(std::string_view bytes) const {
    return entryIn(rowIn(byDigest_.value(digestOf(bytes))));
}

void ScoreIndex::add(const QFileInfo& file, std::string_view bytes, const ScoreEntry& entry) {
    used_ << lineOf(
        {{"stamp", stampOf(file)}, {"digest", QString(digestOf(bytes))}, {"entry", entry.toJson()}});
    ++lines_;
    // One write, so that two windows' lines do not mix. The line end comes first, to close a torn line.
    if (file_.isOpen() || file_.open(QIODevice::Append | QIODevice::Unbuffered))
        file_.write('\n' + used_.back());
}

void ScoreIndex::compact() {
    file_.close();
    if (used_.size() == lines_)
        return;
    try {
        writeFile(file_.fileName(), used_.join('\n').toStdString());
    } catch (const Error&) {
        return; // The longer file serves as well.
    }
}

} // namespace jobhunt::ui
