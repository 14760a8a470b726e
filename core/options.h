#pragma once

#include "core/text.h"

#include <array>
#include <cstdint>
#include <optional>

namespace jobhunt {

// Share codes hold these by number: add values at the end only.
enum class GameKind : std::uint8_t { Snake, Quest, Gems };
enum class BoardSize : std::uint8_t { Small, Normal, Large };
enum class RuleSet : std::uint8_t { Classic, Career };
enum class Pace : std::uint8_t { Relaxed, Normal, Brisk };
enum class Opponent : std::uint8_t { Human, Easy, Medium, Perfect };

/// What a player chooses before a game. Each game reads only its own.
struct Options {
    GameKind game = GameKind::Snake;
    std::uint32_t seed = 0;
    BoardSize size = BoardSize::Normal;
    RuleSet rules = RuleSet::Classic;
    Pace pace = Pace::Normal;
    Opponent opponent = Opponent::Human;
    std::string snake{}; ///< A species' id; empty for the catalogue's first.

    /// With the other games' options at their defaults, so that equal games have equal options.
    [[nodiscard]] Options normalised() const {
        Options result{.game = game, .seed = seed};
        if (game == GameKind::Snake)
            return {.game = game, .seed = seed, .size = size, .rules = rules, .pace = pace, .snake = snake};
        if (game == GameKind::Quest)
            result.size = size;
        else
            result.opponent = opponent;
        return result;
    }

    bool operator==(const Options&) const = default;
};

/// The words for an enumeration's values, in order, as files and the command line spell them.
template <class Enum>
inline constexpr std::nullptr_t kWords{};
template <>
inline constexpr std::array kWords<GameKind>{"snake", "quest", "gems"};
template <>
inline constexpr std::array kWords<BoardSize>{"small", "normal", "large"};
template <>
inline constexpr std::array kWords<RuleSet>{"classic", "career"};
template <>
inline constexpr std::array kWords<Pace>{"relaxed", "normal", "brisk"};
template <>
inline constexpr std::array kWords<Opponent>{"human", "easy", "medium", "perfect"};

template <class Enum>
std::string wordFor(Enum value) {
    return kWords<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
std::vector<Enum> allOf() {
    std::vector<Enum> values(kWords<Enum>.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<Enum>(index);
    return values;
}

template <class Enum>
std::optional<Enum> fromWord(std::string_view word) {
    for (const Enum value : allOf<Enum>())
        if (wordFor(value) == lowered(word))
            return value;
    return std::nullopt;
}

/// "small, normal, large"
template <class Enum>
std::string listOfWords() {
    return joined(std::vector<std::string>(kWords<Enum>.begin(), kWords<Enum>.end()));
}

} // namespace jobhunt
