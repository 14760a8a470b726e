#pragma once

#include "core/games.h"
#include "tests/support/posed.h"

#include <cstdint>

namespace jobhunt::test {

/// Python, Anaconda and the three classic decorations. Tests that pin numbers use this, and not the standard
/// catalogue, so that a new row there fails none of them.
snake::Catalogue classicCatalogue();

/// The games with that catalogue.
Games classicGames();

/// A game on a board drawn in text, at least 12 by 10 with floor added to the right and below. The head is
/// one of ^ v < >, the body follows it as a, b, c and so on; J is an offer and F is food.
PosedGame snakeOn(const std::vector<std::string>& rows, int stamina = 100, int offers = 0);
/// The same on the ladder, wearing cards of this catalogue, innermost first.
PosedLadder ladderOn(const std::vector<std::string>& rows, const std::vector<std::string>& cards,
                     int stamina = 100, int offers = 0,
                     const snake::Catalogue& catalogue = snake::Catalogue::standard());

/// The desks (#) and the lift (A) of such a drawing, which starts at its >.
snake::Floor floorIn(const std::vector<std::string>& rows);
/// An interview under the ladder's rules, on a drawn floor. * is a dream job and ! a scam.
PosedLadder interviewOn(const std::vector<std::string>& rows, const std::string& twist = {}, int salary = 0,
                        int offers = 0,
                        snake::LadderRules rules = snake::LadderRules::of(Level::Medium, kFirstEdition));

/// A ladder game whose only cards are `offered`, with no salaries or twists, at the choice after she has
/// taken `worn` from them.
std::unique_ptr<Session> atChoice(const std::vector<std::string>& offered,
                                  const std::vector<std::string>& worn,
                                  const snake::Catalogue& catalogue = snake::Catalogue::standard());

/// A match in which computers of these levels take all the seats, played to its end or to the start of a
/// round.
std::unique_ptr<snake::Match> playMatch(std::uint32_t seed, const std::vector<Driver>& levels,
                                        int untilRound = 0);

/// The inputs of a record's "inputs" text.
std::vector<Input> inputs(const std::string& text);

/// Applies them all, and returns the first refusal's text, or "" if there is none.
template <class Game>
std::string apply(Game& game, const std::string& text) {
    for (const Input& input : inputs(text))
        if (const Refusal refusal = game.apply(input).refusal)
            return refusal->text();
    return {};
}
std::string play(Session& session, const std::string& text);

std::unique_ptr<Session> newSession(const Options& options,
                                    const snake::Catalogue& catalogue = classicCatalogue());
std::unique_ptr<Session> sessionOn(GameKind game, const std::string& board,
                                   Opponent opponent = Opponent::Human);

/// Follows the hints, without taking them, until `done` or the game's end.
void playWell(Session& session, const std::function<bool()>& done = {});
/// Tries so many inputs of all kinds, mostly sensible ones.
void playAtRandom(Session& session, std::uint32_t seed, int tries);

/// The text of the Error that `action` throws, or "" if it throws none.
std::string errorOf(const std::function<void()>& action);

/// A file of the source tree.
std::string sourceFile(const std::string& path);

/// What is wrong if `text` lacks `part`, and "" otherwise.
inline std::string lack(const std::string& text, const std::string& part) {
    return text.find(part) == std::string::npos ? '"' + text + "\" lacks \"" + part + '"' : "";
}

} // namespace jobhunt::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    QCOMPARE(QString::fromStdString(jobhunt::test::lack(text, part)), QString())
