#pragma once

#include "core/message.h"

#include <map>

namespace jobhunt {

/// The numbers that a game was played by. A record holds them, so that it outlives any tuning of the rules.
using Numbers = std::map<std::string, std::int64_t>;

/// Ties a member of a game's Rules to its name in records, and to the range that the code can work with.
template <class Rules>
struct NumberField {
    const char* name;
    int Rules::* member;
    int lowest;
    int highest;
};

template <class Rules>
Numbers numbersOf(const Rules& rules) {
    Numbers numbers;
    for (const auto& field : Rules::fields())
        numbers[field.name] = rules.*field.member;
    return numbers;
}

/// Throws Error if a number is missing or out of range.
template <class Rules>
Rules rulesFrom(const Numbers& numbers) {
    Rules rules;
    for (const auto& field : Rules::fields()) {
        const auto found = numbers.find(field.name);
        if (found == numbers.end() || found->second < field.lowest || found->second > field.highest)
            throw Error(Message::tr("\"%1\" must be a whole number from %2 to %3")
                            .arg(field.name)
                            .arg(field.lowest)
                            .arg(field.highest));
        rules.*field.member = static_cast<int>(found->second);
    }
    return rules;
}

} // namespace jobhunt
