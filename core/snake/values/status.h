#pragma once

#include "core/words.h"

#include <cstdint>

namespace jobhunt::snake {

enum class Status : std::uint8_t { Playing, Choosing, Won, Lost, Finished };
enum class Loss : std::uint8_t { Border, Self, Stamina, Desk, Rival, HeadOn, TurnedDown };

constexpr std::string_view wordOf(Status value) {
    switch (value) {
    case Status::Playing: return "playing";
    case Status::Choosing: return "choosing";
    case Status::Won: return "won";
    case Status::Lost: return "lost";
    case Status::Finished: return "finished";
    }
    return {};
}

constexpr std::string_view wordOf(Loss value) {
    switch (value) {
    case Loss::Border: return "border";
    case Loss::Self: return "self";
    case Loss::Stamina: return "stamina";
    case Loss::Desk: return "desk";
    case Loss::Rival: return "rival";
    case Loss::HeadOn: return "head-on";
    case Loss::TurnedDown: return "turned-down";
    }
    return {};
}

} // namespace jobhunt::snake
