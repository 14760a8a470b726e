#pragma once

#include "core/snake/ladder/ladder.h"

#include <QStringList>

// How the ladder's workplaces, interviews and items are put into words.
namespace jobhunt::ui {

/// `workplace` counts from 1.
QString workplaceName(int workplace);
/// The job that a run ends with. `workplace` is 5 for one that was hired at the top.
QString jobTitle(int workplace);
QString jobTitle(const snake::Ladder& game);
/// Her job in that workplace, which may be one of her years as Director.
QString jobReached(int workplace, bool hired);
/// Where a round is played.
QString placeIn(const snake::Ladder& game, int round);
/// Before and in an interview that costs her a card, names the one that it would be in `cv`; else empty.
QString doomedCardOf(const snake::Ladder& game, const snake::Cv& cv);
QString whatLevelMeans(Level level);

/// What the interviewer tells her as a round begins: a heading and a line. Empty unless the round opens a
/// workplace or is its interview.
QStringList briefingOf(const snake::Ladder& game);
/// What lies ahead, for the player who is choosing a card.
QString outlookOf(const snake::Ladder& game);
/// Empty if she has the salary of her workplace.
QString shortfallOf(const snake::Ladder& game);
/// Empty unless she ran out of stamina in overtime.
QString whyItEnded(const snake::Ladder& game);
/// "Round 3: Lights down"; empty if the workplace has no twist.
QString interviewOf(const snake::Ladder& game, int round);

/// What an event teaches a new player, if anything.
QString lessonOf(const snake::Ladder& game, const snake::Event& event);
QString overtimeExplained();
QString streakExplained(const snake::LadderRules& rules);

} // namespace jobhunt::ui
