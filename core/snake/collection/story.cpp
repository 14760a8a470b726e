#include "core/snake/collection/story.h"

#include "core/snake/cards/payslip.h"
#include "core/snake/collection/goals.h"
#include "core/snake/ladder/ladder.h"
#include "core/text.h"

#include <algorithm>

namespace jobhunt::snake {

Story Story::before(const Record& record) {
    const std::vector<std::string> first =
        record.signature.empty() ? record.options.cards : std::vector{record.signature};
    return {.cards = {first.begin(), first.end()}, .signature = record.signature};
}

void Story::note(const Session& session, const Input& input) {
    if (input.takesCard() && input.choice != Input::kNoChoice)
        cards.insert(input.choice);
    const Ladder* ladder = asLadder(gameOf<Game>(session));
    if (!ladder)
        return;
    noteLadder(*ladder, input);

    const std::vector<Event>& events = eventsOf<Game>(session);
    const auto payments = std::ranges::count_if(
        events, [](const Event& event) { return event.act && event.act->request == Request::Pay; });
    for (const Catch& caught : std::span(ladder->player().catches())
                                   .last(std::ranges::count(events, Event::Kind::AteOffer, &Event::kind))) {
        bestShareOfSalary = std::max(bestShareOfSalary, caught.paid.roughly() / ladder->salary().roughly());
        highestMultiplier = std::max(highestMultiplier, ladder->traits().multiplier);
        if (payments >
            mostPayers) // A payslip takes long to work out, and only this one can have more payers.
            mostPayers = std::max(mostPayers, static_cast<int>(std::ranges::count(
                                                  payslipOf(ladder->catalogue(), caught).lines,
                                                  Payslip::Line::Kind::Payment, &Payslip::Line::kind)));
    }
}

void Story::noteLadder(const Ladder& game, const Input& input) {
    round = game.round();
    favoursSpent += input.action == Input::Action::Buy || input.action == Input::Action::NewHand ? 1 : 0;
    stayedOn = stayedOn || input.action == Input::Action::StayOn;
    mostFavours = std::max(mostFavours, game.favours());
    longestStreak = std::max(longestStreak, game.streak());
    overtimesPassed += std::exchange(inOvertime, game.overtime()) && !game.overtime() ? 1 : 0;
    if (game.inInterview() && game.status() == Status::Choosing)
        yearsPassed = game.itinerary().yearAsDirector(game.round());
    if (game.hired() && !hiring)
        hiring = {Cv{game.cv().species, game.cv().cards}.build(game.catalogue())->layers(), game.score(),
                  favoursSpent, std::ranges::count(game.cv().cards, signature, &Cv::Card::id) > 0};
}

void Story::addTo(Result& figures) const {
    if (!cards.empty())
        figures["worn"] = joined({cards.begin(), cards.end()}, " ");
    std::vector<std::string> words;
    for (const Goal& goal : goals())
        if (goal.progressOf(*this) >= 1)
            words.emplace_back(goal.id);
    if (!words.empty())
        figures["goals"] = joined(words, " ");
    if (hiring) {
        figures["hired"] = 1;
        figures[stayedOn ? "continues" : "ending"] = hiring->score.text();
    }
}

} // namespace jobhunt::snake
