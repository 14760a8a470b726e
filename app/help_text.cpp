#include "app/command_line.h"

namespace jobhunt::app {

std::string helpText(const Games& games) {
    return R"(JobHunt: a snake's search for work, with Queen's Quest and Gem Hunters.

Usage:
  jobhunt                          open the window on its home page
  jobhunt --game GAME [options]    open the window and start a game
  jobhunt --demo [options | FILE]  watch the autopilot, from the start or on from a record
  jobhunt FILE                     open a record or a board file
  jobhunt console GAME [options] [--json] [--save FILE] [--resume FILE]
                                   play in the terminal, one command a line
  jobhunt deal quest|gems [--seed N] [--size S] [--level L]
                                   print a board as a board file
  jobhunt solve quest|gems (--board FILE | --seed N | --code CODE | --daily) [--json]
                                   print the best result and a way to get it
  jobhunt replay FILE [--json]     check a record and print its last state
  jobhunt cards [--json]           list every snake, card and twist
  jobhunt --help | --version

GAME is snake, quest or gems. Options:
  --seed N        0 to 4294967295; random without it
  --size S        small, normal (default) or large; quest, and classic and career
  --rules R       classic (default), career, ladder or rivals; snake
  --level L       easy, medium or hard: the ladder (default medium), quest with signs,
                  and gems with a win to find
  --rivals LIST   the seats after the first: human, easy, medium or hard, as in
                  easy,hard:boa; implies the rivals rules
  --snake ID      classic: )" +
           joined(games.catalogue().species(RuleSet::Classic)) +
           "; career: " + joined(games.catalogue().species(RuleSet::Career)) +
           ";\n                  ladder: " + joined(games.catalogue().species(RuleSet::Ladder)) +
           "; rivals: " + joined(games.catalogue().species(RuleSet::Rivals)) + R"(
  --cards LIST    the cards that she starts in, innermost first, as in
                  side-project,certificate; classic, career and ladder; never ranked
  --pace P        relaxed, normal or brisk; snake
  --opponent O    human (default), easy, medium or perfect; gems
  --board FILE    a typed board, or a floor for the snake
  --code CODE     a shared game's code, in place of all of these
  --daily         today's seed: with the same options, the same game for everyone
  --errors-in-window
                  with FILE: report a bad file in the window, as a file manager needs

Exit status: 0; 1 for a file that cannot be read, understood or written; 2 for a wrong call.
)";
}

} // namespace jobhunt::app
