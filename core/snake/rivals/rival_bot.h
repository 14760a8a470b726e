#pragma once

#include "core/snake/rivals/match.h"

// The computer in a match. It remembers nothing, and the same position always gets the same answer.
namespace jobhunt::snake {

/// What a computer of this level would do in a seat. A person is given the hard one's advice.
Direction rivalMove(const Match& match, int seat, Driver level);
/// The same for the seat that is to choose a card.
Input rivalChoice(const Match& match, Driver level);

/// A move for each person, or the chooser's card; none once the match is over.
std::optional<Input> hintFor(const Match& match);

} // namespace jobhunt::snake
