#include "core/snake/collection/goals.h"

#include <algorithm>

namespace jobhunt::snake {

namespace {

/// For a goal that is met by being hired in some way. She comes nearer to all of them with each round.
double hiredIf(bool met, const Story& story) {
    constexpr double rounds = 13; // One more than the ladder has, so that rounds alone meet no goal.
    return story.hiring && met ? 1 : std::min(story.round, 12) / rounds;
}

double hiredWithNoCardAboveTwo(const Story& story) {
    const auto isAboveTwo = [](const Layer& card) {
        return card.operation != Operation::Plus && card.factor > 2_x;
    };
    return story.hiring &&
                   std::none_of(story.hiring->layers.begin() + 1, story.hiring->layers.end(), isAboveTwo)
               ? 1
               : 0;
}

} // namespace

std::span<const Goal> goals() {
    static const std::vector<Goal> all{
        {"director", Message::tr("The top job"), Message::tr("Be hired as Director."),
         [](const Story& story) { return hiredIf(true, story); }},
        {"whisker", Message::tr("By a whisker"),
         Message::tr("Pass an interview in overtime. Eat well before its last offer."),
         [](const Story& story) { return 1.0 * story.overtimesPassed; }},
        {"streak", Message::tr("Never a miss"),
         Message::tr("Catch 36 offers in a row. Never take long between two."),
         [](const Story& story) { return story.longestStreak / 36.0; }},
        {"favours", Message::tr("Well connected"),
         Message::tr("Hold three favours at once. Passing on a hand gives one."),
         [](const Story& story) { return story.mostFavours / 3.0; }},
        {"order", Message::tr("Sums inside"),
         Message::tr(
             "Catch an offer at a multiplier of x2000. Put cards that add inside those that multiply."),
         [](const Story& story) { return story.highestMultiplier.roughly() / 2000; }},
        {"payers", Message::tr("All hands"),
         Message::tr("Have four cards pay for one offer. Pick cards whose conditions go together."),
         [](const Story& story) { return story.mostPayers / 4.0; }},
        {"bank", Message::tr("Break the bank"),
         Message::tr("Earn a whole salary with one offer. Save a dream job for the cards that pay most."),
         [](const Story& story) { return story.bestShareOfSalary; }},
        {"modest", Message::tr("Modest means"),
         Message::tr("Be hired with no card above x2. Sums, and what cards pay for an offer, are allowed."),
         hiredWithNoCardAboveTwo},
        {"loyal", Message::tr("True to herself"),
         Message::tr("Be hired with her signature card still in her CV."),
         [](const Story& story) { return hiredIf(story.hiring && story.hiring->keptSignature, story); }},
        {"fresh", Message::tr("A new leaf"), Message::tr("Be hired after giving up her signature card."),
         [](const Story& story) {
             return hiredIf(story.hiring && !story.signature.empty() && !story.hiring->keptSignature, story);
         }},
        {"self-made", Message::tr("Self-made"), Message::tr("Be hired without spending a favour."),
         [](const Story& story) {
             return hiredIf(story.hiring && !story.signature.empty() && story.hiring->favoursSpent == 0,
                            story);
         }},
        {"stayer", Message::tr("Here to stay"), Message::tr("Stay on as Director, and pass two more years."),
         [](const Story& story) { return story.yearsPassed / 2.0; }}};
    return all;
}

} // namespace jobhunt::snake
