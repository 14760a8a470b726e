#pragma once

#include "core/message.h"

#include <cstdint>
#include <map>
#include <variant>

namespace jobhunt {

/// What a game answers to an input: what happened, or why nothing did.
template <class Event>
struct Outcome {
    std::vector<Event> events{};
    Refusal refusal{};

    static Outcome refused(const Message& why) { return {.refusal = why}; }
};

/// The few figures that sum a game up. A record holds them, and loading checks those that it holds.
using Result = std::map<std::string, std::variant<std::int64_t, std::string>>;

/// 0 if there is no such number.
inline std::int64_t numberIn(const Result& result, const std::string& name) {
    const auto figure = result.find(name);
    const auto* number = figure == result.end() ? nullptr : std::get_if<std::int64_t>(&figure->second);
    return number ? *number : 0;
}

/// Any figure as text.
inline std::string textIn(const Result& result, const std::string& name) {
    const auto figure = result.find(name);
    const auto* text = figure == result.end() ? nullptr : std::get_if<std::string>(&figure->second);
    return text ? *text : std::to_string(numberIn(result, name));
}

} // namespace jobhunt
