#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace jobhunt {

/// What a share code holds, as plain numbers. A code has two groups of five digits, and a third and a fourth
/// only if it needs them, so a game that had a short code keeps it.
struct CodeFields {
    static constexpr unsigned kUnreleased = 1023;

    std::string word{}; ///< Upper-case letters and digits.
    std::uint32_t seed = 0;
    unsigned game = 0; ///< Up to 3, as are the size and the pace.
    unsigned size = 0;
    unsigned variant = 0; ///< The rule set or the opponent, up to 31.
    unsigned pace = 0;
    unsigned level = 0;               ///< 0 for none, up to 7.
    std::array<unsigned, 3> rivals{}; ///< Who is in each seat after the first: 0 for nobody, up to 7.
    unsigned edition = 0;             ///< Counted from 0, up to kUnreleased.
    unsigned fingerprint = 0;         ///< With kUnreleased: 25 bits, which are the fourth group.

    bool operator==(const CodeFields&) const = default;
};

std::string writeCode(const CodeFields& fields);

/// Case, spaces and hyphens do not matter, and O, I and L are read as digits. A word may end in digits, so
/// `groups` says how to cut it. None if the check digits are wrong.
std::optional<CodeFields> readCode(std::string_view code, std::size_t groups);

} // namespace jobhunt
