#include "ui/storage/score_index.h"

#include "ui/storage/files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace jobhunt::ui {
namespace {

constexpr qint64 kLongestIndex = 1 << 28;
constexpr qsizetype kDigestLength = 32;

// A line is three digests, and then the entry's JSON. They are of the rest of the line, the record's stamp,
// and its bytes.
enum Field : std::uint8_t { Check, Stamp, Content, Json };

QByteArrayView from(Field field, QByteArrayView line) {
    return line.sliced(field * kDigestLength);
}

QByteArray digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

QByteArray stampOf(const QFileInfo& file) {
    return digestOf(file.fileName().toUtf8() + '/' + QByteArray::number(file.size()) + '/' +
                    QByteArray::number(file.lastModified().toMSecsSinceEpoch()));
}

std::optional<ScoreEntry> entryIn(QByteArrayView line) {
    return line.isEmpty()
               ? std::nullopt
               : ScoreEntry::fromJson(QJsonDocument::fromJson(from(Json, line).toByteArray()).object());
}

} // namespace

ScoreIndex::ScoreIndex(const QString& folder, const std::stop_token& stop) : file_(folder + '/' + kFileName) {
    if (!QFileInfo(file_).isFile() || !file_.open(QIODevice::ReadOnly))
        return;
    read_ = file_.read(std::min(file_.size(), kLongestIndex)) + '\n';
    file_.close();
    used_.reserve(read_.size());
    for (qsizetype start = 0, end = 0; (end = read_.indexOf('\n', start)) >= 0; start = end + 1) {
        stopIfAsked(stop);
        const QByteArrayView line(read_.constData() + start, end - start);
        unusedLines_ += line.isEmpty() ? 0 : 1;
        if (line.size() > Json * kDigestLength && line.startsWith(digestOf(from(Stamp, line)))) {
            byStamp_[from(Stamp, line).first(kDigestLength)] = line;
            byContent_[from(Content, line).first(kDigestLength)] = line;
        }
    }
}

std::optional<ScoreEntry> ScoreIndex::takeByStamp(const QFileInfo& file) {
    const QByteArrayView line = byStamp_.take(stampOf(file));
    std::optional<ScoreEntry> entry = entryIn(line);
    if (entry) {
        used_.append('\n').append(line);
        --unusedLines_;
    }
    return entry;
}

std::optional<ScoreEntry> ScoreIndex::byContent(std::string_view bytes) const {
    return entryIn(byContent_.value(digestOf(bytes)));
}

void ScoreIndex::add(const QFileInfo& file, std::string_view bytes, const ScoreEntry& entry) {
    const QByteArray rest =
        stampOf(file) + digestOf(bytes) + QJsonDocument(entry.toJson()).toJson(QJsonDocument::Compact);
    // One write, so that two windows' lines do not mix. The line end comes first, to close a torn line.
    const QByteArray line = '\n' + digestOf(rest) + rest;
    used_ += line;
    if (file_.isOpen() || file_.open(QIODevice::Append | QIODevice::Unbuffered))
        file_.write(line);
}

void ScoreIndex::compact() {
    file_.close();
    if (unusedLines_ == 0)
        return;
    try {
        writeFile(file_.fileName(), used_.mid(1).toStdString());
    } catch (const Error&) {
        return; // The longer file serves as well.
    }
}

} // namespace jobhunt::ui
