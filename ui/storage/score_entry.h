#pragma once

#include "core/games.h"

#include <QString>

class QJsonObject;

namespace jobhunt::ui {

/// What the score tables show of a finished game.
struct ScoreEntry {
    QString file{};
    Options options{};
    bool ranked = false;
    QString player{};
    QString date{};  ///< ISO 8601, which sorts as text.
    QString score{}; ///< Exact: JobHunt's score, Quest's points, or player 1's gems.
    QString multiplier{};
    int round = 0;
    int belowPar = 0;
    int steps = 0;
    int rivalGems = 0;

    /// `session` is `record`, played to its end.
    static ScoreEntry of(const QString& file, const Record& record, const Session& session,
                         const std::stop_token& stop = {});

    /// All but the file's name, for the index.
    [[nodiscard]] QJsonObject toJson() const;
    static std::optional<ScoreEntry> fromJson(const QJsonObject& json);

    /// The options that name its table.
    [[nodiscard]] Options table() const { return tableOf(options); }
    static Options tableOf(Options options);

    /// Gem Hunters: player 1's gems minus player 2's.
    [[nodiscard]] int lead() const { return score.toInt() - rivalGems; }

    /// For two entries of one table. Equal results are not better.
    [[nodiscard]] bool betterThan(const ScoreEntry& other) const;

    bool operator==(const ScoreEntry&) const = default;
};

} // namespace jobhunt::ui
