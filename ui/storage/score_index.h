#pragma once

#include "ui/storage/score_entry.h"

#include <QFile>
#include <QHash>

class QFileInfo;

namespace jobhunt::ui {

/// What playing each finished game through the rules gave, so that it is played only once.
///
/// It is a file beside the records, with a line for each, which grows as they are read: a scan that is cut
/// short loses nothing. A damaged line is passed over, and a failed write costs only time.
class ScoreIndex {
public:
    static constexpr const char* kFileName = "index-4.cache";

    ScoreIndex(const QString& folder, const std::stop_token& stop);

    /// The entry of a file that has not been touched since it was indexed.
    std::optional<ScoreEntry> takeByStamp(const QFileInfo& file);
    /// The entry of any file that held these very bytes. Copying a folder keeps the bytes, not the stamps.
    [[nodiscard]] std::optional<ScoreEntry> byContent(std::string_view bytes) const;
    void add(const QFileInfo& file, std::string_view bytes, const ScoreEntry& entry);

    /// After a whole scan: drops the lines that it had no use for.
    void compact();

private:
    // The lines lie in two blocks: thousands of small ones among the entries could never go back to the
    // system.
    QFile file_;
    QByteArray read_;
    QByteArray used_;
    QHash<QByteArrayView, QByteArrayView> byStamp_;
    QHash<QByteArrayView, QByteArrayView> byContent_;
    qsizetype unusedLines_ = 0;
};

} // namespace jobhunt::ui
