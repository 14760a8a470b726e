#pragma once

#include "ui/services.h"
#include "ui/settings/key_map.h"
#include "ui/storage/score_entry.h"

#include <functional>

namespace jobhunt::ui {

class BoardKit;
class GamePage;
class GameView;
class HomePage;

struct ScoreColumn {
    using Cell = std::function<QString(const ScoreEntry&)>;

    QString title;
    Cell text;
    Cell exact{}; ///< For the tooltip, where there is more to say than the text.

    [[nodiscard]] QString toolTip(const ScoreEntry& entry) const {
        return exact ? exact(entry) : text(entry);
    }
};

/// Shows one of an entry's figures as it is.
inline ScoreColumn::Cell figureCell(const std::string& name) {
    return [name](const ScoreEntry& entry) { return QString::fromStdString(textIn(entry.figures, name)); };
}

/// How a game's score is worked out, for the status bar.
struct MultiplierBreakdown {
    QString line;
    QStringList shorter; ///< For where the line does not fit. Each begins with the same total.
    QString exact;
};

/// All that the window's shared code knows of one game. Each game's folder has one.
class GameUi {
public:
    virtual ~GameUi() = default;

    [[nodiscard]] virtual QString name() const = 0;
    /// The name of the art that stands for it.
    [[nodiscard]] virtual QString picture() const = 0;
    [[nodiscard]] virtual KeyMap defaultKeys() const = 0;
    virtual void addTo(HomePage& home) const = 0;

    [[nodiscard]] virtual GamePage* newPage(const Services& services,
                                            std::unique_ptr<Session> session) const = 0;
    /// The page on which the autopilot plays. Null for a game that has none.
    [[nodiscard]] virtual GamePage* newDemo(const Services&, std::unique_ptr<Session>) const {
        return nullptr;
    }
    [[nodiscard]] virtual GameView* newView(const Services& services, const Session& session) const = 0;
    [[nodiscard]] virtual std::optional<MultiplierBreakdown> breakdown(const Session&) const {
        return std::nullopt;
    }
    [[nodiscard]] virtual std::shared_ptr<const BoardKit> boardKit() const = 0;
    /// The people of a new game that names them, in the order of their turns.
    [[nodiscard]] virtual std::vector<std::string> namesFor(const Options&, const Settings&) const {
        return {};
    }
    /// How far a game in progress has come, in a few words.
    [[nodiscard]] virtual QString progress(const Result& result) const = 0;

    /// The first is the result itself.
    [[nodiscard]] virtual std::vector<ScoreColumn> scoreColumns(const Options& table) const = 0;
    /// A result as a personal best is spoken of.
    [[nodiscard]] virtual QString inWords(const ScoreEntry& entry) const {
        return scoreColumns(entry.options).front().text(entry);
    }
    /// Who played it. Empty if that is not known.
    [[nodiscard]] virtual QString playersOf(const ScoreEntry& entry) const { return entry.player; }
    /// Whether a result can be a personal best, and makes a day's game count as played.
    [[nodiscard]] virtual bool isWorthBeating(const ScoreEntry&) const { return true; }

    /// Turns the player's usual options into those of its game in the Today row, but for the seed.
    virtual void adjustForToday(Options& options) const { options.level = Level::Medium; }
    /// How a finished game went, in a few words that give nothing away.
    [[nodiscard]] virtual QString outcomeOf(const ScoreEntry& entry) const = 0;

    /// For a game whose table is summed up by wins and losses, and has no personal best.
    [[nodiscard]] virtual std::optional<QString> tally(const Options&, const std::vector<ScoreEntry>&) const {
        return std::nullopt;
    }
};

/// The window's games.
class GameUis {
public:
    explicit GameUis(std::map<GameKind, std::shared_ptr<const GameUi>> uis) : uis_(std::move(uis)) {}

    const GameUi& operator[](GameKind game) const { return *uis_.at(game); }
    /// The game that the program is named after.
    [[nodiscard]] GameKind first() const { return uis_.begin()->first; }

    [[nodiscard]] KeyMaps defaultKeys() const {
        KeyMaps keys;
        for (const auto& [game, ui] : uis_)
            keys.emplace(game, ui->defaultKeys());
        return keys;
    }

private:
    std::map<GameKind, std::shared_ptr<const GameUi>> uis_;
};

} // namespace jobhunt::ui
