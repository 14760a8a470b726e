#pragma once

#include "ui/settings/key_map.h"

#include <QByteArray>

#include <functional>

class QRandomGenerator;

namespace jobhunt::ui {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

constexpr std::string_view wordOf(ThemeChoice value) {
    switch (value) {
    case ThemeChoice::System: return "system";
    case ThemeChoice::Light: return "light";
    case ThemeChoice::Dark: return "dark";
    }
    return {};
}

QString nameOf(ThemeChoice theme);

/// A player's name on one line, and short enough for a table.
QString tidyName(const QString& name);

/// New games' seeds come from here, and nothing else does, so a test can repeat them. For the window's
/// thread.
QRandomGenerator& gameSeeds();

/// What the player has chosen, and what the window remembers.
struct Settings {
    static constexpr int kLongestName = 24;
    static constexpr const char* kDesktopsLanguage = "system";

    Pace pace = Pace::Normal;
    BoardSize size = BoardSize::Normal;
    RuleSet rules = RuleSet::Classic;
    std::map<GameKind, std::optional<Level>> levels; ///< Only those that the player has picked.
    QString snake;                                   ///< The one last picked on the home page.
    QString rivals;                                  ///< The seats after the first, as --rivals spells them.
    QString rivalsSnake;                             ///< The first seat's; empty for the catalogue's first.
    QString seatKeys;                                ///< See SeatKeys.
    Opponent opponent = Opponent::Medium;
    ThemeChoice theme = ThemeChoice::System;
    QString language = kDesktopsLanguage; ///< Or a locale's name, such as "tr" or "pt_BR".
    int volume = 60;                      ///< 0 to 100.
    bool muted = false;
    bool reduceMotion = false;
    QString player;
    QString secondPlayer;
    QByteArray geometry;
    QStringList reportedFiles; ///< Saves that cannot be opened, of which the player has been told.
    KeyMaps keys;

    /// None for plain boards. Puzzles start at easy, and the ladder at medium.
    [[nodiscard]] std::optional<Level> levelOf(GameKind game) const;
    /// For whichever game they are given to, with a random seed.
    [[nodiscard]] Options usualOptions() const;
    /// A game with the player's usual options but for what `adjust` changes, and a random seed.
    [[nodiscard]] Options optionsFor(GameKind game, const std::function<void(Options&)>& adjust = {}) const;

    /// A value that is missing, damaged or out of range gets its default.
    static Settings load(const QString& file, const KeyMaps& defaultKeys);
    /// Writes only what differs from `before`, so that another window's changes survive. Throws Error.
    void saveChanges(const QString& file, const Settings& before) const;

    bool operator==(const Settings&) const = default;
};

} // namespace jobhunt::ui
