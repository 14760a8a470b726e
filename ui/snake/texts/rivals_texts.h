#pragma once

#include "core/snake/rivals/match.h"

#include <QString>

// How a match is put into words.
namespace jobhunt::ui {

/// "Player 1", "Hard 2".
QString seatName(const snake::Match& match, int seat);
/// A sentence; empty for an event that the board shows well enough.
QString newsOf(const snake::Match& match, const snake::Event& event);
/// "Player 1 wins!"
QString verdictOf(const snake::Match& match);
/// Everyone's score.
QString standingsOf(const snake::Match& match);
/// From the inside out. Empty if she has none.
QString cardsOf(const snake::Match& match, int seat);

} // namespace jobhunt::ui
