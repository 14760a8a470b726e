#pragma once

#include "core/snake/rivals/match.h"

#include <QString>

// How a match is put into words.
namespace jobhunt::ui {

QString computerName(Driver level, int seat);
/// Such as "Player 1" or "Fang".
QString shortSeatName(const snake::Match& match, int seat);
/// With a computer's level beside it.
QString seatName(const snake::Match& match, int seat);
/// What the seats are ranked by: match points, or the score in a match without them.
QString standingOf(const snake::Match& match, int seat);
/// What this round gives; empty in a match without match points.
QString stakeOf(const snake::Match& match);
/// A sentence; empty for an event that the board shows well enough.
QString newsOf(const snake::Match& match, const snake::Event& event);
/// "Player 1 wins!"
QString verdictOf(const snake::Match& match);
/// Everyone's score.
QString standingsOf(const snake::Match& match);
/// From the inside out. Empty if she has none.
QString cardsOf(const snake::Match& match, int seat);

} // namespace jobhunt::ui
