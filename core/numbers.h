#pragma once

#include "core/message.h"

#include <cstdint>
#include <map>

namespace jobhunt {

/// Raised when a game behaves differently in a way that a record's numbers, catalogue and board do not hold.
inline constexpr int kRulesVersion = 3;

/// The numbers that a game was played by. A record holds them, so that it outlives any tuning of the rules.
using Numbers = std::map<std::string, std::int64_t>;

/// Ties a member of a game's Rules to its name in records, and to the range that the code can work with.
template <class Rules>
struct NumberField {
    const char* name;
    int Rules::* member;
    int lowest;
    int highest;
    int whenAbsent; ///< What a record from before this number was played by. It never changes.
};

/// For rules that have all the numbers of their `Base`, and then their `own`.
template <class Base, class Rules>
std::vector<NumberField<Rules>> withFieldsOf(std::vector<NumberField<Rules>> own) {
    for (const NumberField<Base>& field : Base::fields())
        own.push_back({field.name, field.member, field.lowest, field.highest, field.whenAbsent});
    return own;
}

template <class Rules>
Numbers numbersOf(const Rules& rules) {
    Numbers numbers;
    for (const auto& field : Rules::fields())
        if (rules.*field.member != 0 || field.whenAbsent != 0) // What is turned off needs no line.
            numbers[field.name] = rules.*field.member;
    return numbers;
}

/// Throws Error if a number is out of range.
template <class Rules>
Rules rulesFrom(const Numbers& numbers) {
    Rules rules;
    for (const auto& field : Rules::fields()) {
        const auto found = numbers.find(field.name);
        const std::int64_t value = found == numbers.end() ? field.whenAbsent : found->second;
        if (value < field.lowest || value > field.highest)
            throw Error(Message::tr("\"%1\" must be a whole number from %2 to %3")
                            .arg(field.name)
                            .arg(field.lowest)
                            .arg(field.highest));
        rules.*field.member = static_cast<int>(value);
    }
    return rules;
}

} // namespace jobhunt
