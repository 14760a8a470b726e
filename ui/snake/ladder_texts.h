#pragma once

#include "core/snake/game.h"

#include <QStringList>

// How the ladder's workplaces, interviews and items are put into words.
namespace jobhunt::ui {

/// `workplace` counts from 1.
QString workplaceName(int workplace);
/// The job that a run ends with. `workplace` is 5 for one that was hired at the top.
QString jobTitle(int workplace);
QString jobTitle(const snake::Game& game);

/// What she is told as a round begins, heading first; empty unless it opens a workplace or an interview.
QStringList briefingOf(const snake::Game& game);
/// What lies ahead, for the player who is choosing a card.
QString outlookOf(const snake::Game& game);
/// Empty if she has the salary of her workplace.
QString shortfallOf(const snake::Game& game);
/// Empty unless she ran out of stamina in overtime.
QString whySheStarved(const snake::Game& game);
/// What an offer pays as a round begins.
QString offerWorthOf(const snake::Game& game);
/// "Round 3: Lights down"; empty if the workplace has no twist.
QString interviewOf(const snake::Game& game, int round);

/// What an event teaches a new player, if anything.
QString lessonOf(const snake::Game& game, const snake::Game::Event& event);
QString overtimeExplained();
QString streakExplained(const snake::Rules& rules);

} // namespace jobhunt::ui
