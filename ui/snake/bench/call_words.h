#pragma once

#include "core/snake/cards/call_trace.h"
#include "ui/snake/bench/chain_source.h"

// What the bench says as it steps through a call.
namespace jobhunt::ui {

/// "onOffer()"
QString callText(std::string_view function);

/// What is about to happen: a moment, or else the call of multiplier(). `offer` is the number of the catch.
QString introductionTo(std::optional<snake::Occasion> occasion, int offer);
/// The few words beside an arrow of the diagram.
QString messageOf(const snake::CallStep& step);
/// What an object did in a moment that it returns from.
QString outcomeOf(const snake::CallStep& step);
/// The last of these steps, in sentences.
QString wordsFor(std::span<const snake::CallStep> steps, const std::vector<ChainObject>& chain);

} // namespace jobhunt::ui
