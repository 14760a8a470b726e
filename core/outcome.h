#pragma once

#include "core/message.h"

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

/// The few figures that sum a game up. A record holds them, and loading checks them.
using Result = std::map<std::string, std::variant<std::int64_t, std::string>>;

} // namespace jobhunt
