#pragma once

#include "core/games.h"

#include <QDate>
#include <QString>

namespace jobhunt::ui {

/// What the score tables show of a finished game.
struct ScoreEntry {
    QString file{};
    Options options{};
    bool ranked = false;
    QString player{};
    QString date{};     ///< ISO 8601, which sorts as text.
    Result figures{};   ///< See GameType::standing().
    QDate day{};        ///< Invalid unless it is a daily game.
    QString onTheDay{}; ///< See Record::onTheDay.

    /// Plays the record through the rules. Throws Error.
    static ScoreEntry of(const QString& file, const Record& record, const Games& games,
                         const StopToken& stop = {});

    /// All but the file's name in one line, for the cache and the DayFolder.
    [[nodiscard]] std::string toJson() const;
    static std::optional<ScoreEntry> fromJson(std::string_view text);

    /// The options that name its table. An edition that has been replaced has tables of its own.
    [[nodiscard]] Options table() const { return tableOf(options); }
    static Options tableOf(Options options);

    /// For two entries of one table. Equal results are not better.
    [[nodiscard]] bool betterThan(const ScoreEntry& other) const {
        return typeOf(options.game).isBetter(figures, other.figures);
    }

    bool operator==(const ScoreEntry&) const = default;
};

} // namespace jobhunt::ui
