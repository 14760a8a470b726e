#pragma once

#include "core/words.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace jobhunt {

// Share codes hold these by number: add values at the end only.
enum class GameKind : std::uint8_t { Snake, Quest, Gems };
enum class BoardSize : std::uint8_t { Small, Normal, Large };
enum class RuleSet : std::uint8_t { Classic, Career, Ladder, Rivals }; ///< Career is "Classic plus".
enum class Pace : std::uint8_t { Relaxed, Normal, Brisk };
enum class Opponent : std::uint8_t { Human, Easy, Medium, Perfect };
enum class Level : std::uint8_t { Easy, Medium, Hard };
enum class Driver : std::uint8_t { Human, Easy, Medium, Hard };

/// A seat after the first, under the rivals rules.
struct Rival {
    Driver driver = Driver::Medium;
    std::string snake{}; ///< Empty for the first seat's.

    bool operator==(const Rival&) const = default;
};
inline constexpr std::size_t kMostRivals = 3;

/// Names a set of cards, floors and twists. A released set has a number from 1, and any other a fingerprint.
using Edition = std::uint32_t;
inline constexpr Edition kFirstEdition = 1;
inline constexpr Edition kSecondEdition = 2;
inline constexpr Edition kThirdEdition = 3;
inline constexpr Edition kFirstFingerprint = 1024;
inline constexpr Edition kFingerprints = 1U << 25U;

/// What a player chooses before a game. Each game reads only its own.
struct Options {
    GameKind game = GameKind::Snake;
    std::uint32_t seed = 0;
    BoardSize size = BoardSize::Normal;
    RuleSet rules = RuleSet::Classic;
    Pace pace = Pace::Normal;
    Opponent opponent = Opponent::Human;
    std::string snake{};          ///< A species' id; empty for the catalogue's first.
    std::optional<Level> level{}; ///< None for a game without levels.
    std::vector<Rival> rivals{};
    std::vector<std::string> cards{}; ///< The ids of those that she starts in, innermost first.
    /// The content that the game is dealt from. None for all that this program has, or where it does not
    /// apply.
    std::optional<Edition> edition{};

    /// With the other games' options at their defaults, so that equal games have equal options.
    [[nodiscard]] Options normalised() const;

    bool operator==(const Options&) const = default;
};

/// Calls `visit(name, member)` for each option that a game may take, by its name in records and on the
/// command line.
template <class Visit>
void forEachOption(Visit visit) {
    visit("size", &Options::size);
    visit("snake", &Options::snake);
    visit("rules", &Options::rules);
    visit("pace", &Options::pace);
    visit("opponent", &Options::opponent);
    visit("level", &Options::level);
    visit("rivals", &Options::rivals);
    visit("cards", &Options::cards);
}

/// An option's value, as records and the command line spell it.
template <class T>
std::string spelt(const T& value) {
    if constexpr (std::is_enum_v<T>)
        return wordFor(value);
    else
        return value;
}

/// "" for an option that is left out.
template <class T>
std::string spelt(const std::optional<T>& value) {
    return value ? spelt(*value) : "";
}

/// Such as "human,hard:boa".
std::string spelt(const std::vector<Rival>& rivals);
bool readSpelt(std::string_view text, std::vector<Rival>& rivals);
/// Such as "side-project,certificate".
std::string spelt(const std::vector<std::string>& ids);
bool readSpelt(std::string_view text, std::vector<std::string>& ids);

/// False if `text` is not a value of the option's type.
template <class T>
bool readSpelt(std::string_view text, T& value) {
    if constexpr (std::is_enum_v<T>) {
        const std::optional<T> read = fromWord<T>(text);
        value = read.value_or(value);
        return read.has_value();
    } else {
        value = text;
        return true;
    }
}

template <class T>
bool readSpelt(std::string_view text, std::optional<T>& value) {
    value = fromWord<T>(text);
    return value || text.empty();
}

constexpr std::string_view wordOf(GameKind value) {
    switch (value) {
    case GameKind::Snake: return "snake";
    case GameKind::Quest: return "quest";
    case GameKind::Gems: return "gems";
    }
    return {};
}

constexpr std::string_view wordOf(BoardSize value) {
    switch (value) {
    case BoardSize::Small: return "small";
    case BoardSize::Normal: return "normal";
    case BoardSize::Large: return "large";
    }
    return {};
}

constexpr std::string_view wordOf(RuleSet value) {
    switch (value) {
    case RuleSet::Classic: return "classic";
    case RuleSet::Career: return "career";
    case RuleSet::Ladder: return "ladder";
    case RuleSet::Rivals: return "rivals";
    }
    return {};
}

constexpr std::string_view wordOf(Pace value) {
    switch (value) {
    case Pace::Relaxed: return "relaxed";
    case Pace::Normal: return "normal";
    case Pace::Brisk: return "brisk";
    }
    return {};
}

constexpr std::string_view wordOf(Opponent value) {
    switch (value) {
    case Opponent::Human: return "human";
    case Opponent::Easy: return "easy";
    case Opponent::Medium: return "medium";
    case Opponent::Perfect: return "perfect";
    }
    return {};
}

constexpr std::string_view wordOf(Level value) {
    switch (value) {
    case Level::Easy: return "easy";
    case Level::Medium: return "medium";
    case Level::Hard: return "hard";
    }
    return {};
}

constexpr std::string_view wordOf(Driver value) {
    switch (value) {
    case Driver::Human: return "human";
    case Driver::Easy: return "easy";
    case Driver::Medium: return "medium";
    case Driver::Hard: return "hard";
    }
    return {};
}

} // namespace jobhunt
