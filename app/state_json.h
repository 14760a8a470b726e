#pragma once

#include "app/game_console.h"

namespace jobhunt::app {

/// What a state says about the command that led to it.
struct Remark {
    std::string error{};
    std::string hint{};
    std::string why{}; ///< Of the hint.
};

// Each is one line of JSON. Programs are written against these fields: add to them, but change none.
std::string stateAsJson(const Session& session, const Remark& remark = {}, const Json* events = nullptr);
std::string solutionAsJson(const Solution& solution);

} // namespace jobhunt::app
