#include "core/snake/collection/story.h"

#include "core/snake/cards/payslip.h"
#include "core/snake/collection/goals.h"
#include "core/snake/ladder/ladder.h"
#include "core/text.h"

#include <algorithm>
#include <sstream>

namespace jobhunt::snake {

Story Story::before(const Record& record) {
    Story story{.signature = record.signature};
    for (const std::string& id :
         record.signature.empty() ? record.options.cards : std::vector{record.signature})
        ++story.cards[id].taken;
    return story;
}

void Story::note(const Game& game, const Input& input) {
    if (input.takesCard() && input.choice != Input::kNoChoice)
        ++cards[input.choice].taken;
    const std::vector<Catch>& all = game.player().catches();
    for (std::size_t index = std::exchange(catches, all.size()); index < all.size(); ++index)
        noteCatch(game, all[index]);
    if (const Ladder* ladder = asLadder(game))
        noteLadder(*ladder, input);
}

void Story::noteCatch(const Game& game, const Catch& caught) {
    const Payslip payslip = caught.cv.buildsLike(game.cv()) ? payslipOf(game.snake(), caught)
                                                            : payslipOf(game.catalogue(), caught);
    Earnings earnings;
    earnings.add(payslip);
    for (const Cv::Card& card : caught.cv.cards) {
        Score& best = cards[card.id].bestPayment;
        best = std::max(best, earnings.of(card.serial));
    }
    if (const Ladder* ladder = asLadder(game)) {
        const auto payers =
            std::ranges::count(payslip.lines, Payslip::Line::Kind::Payment, &Payslip::Line::kind);
        mostPayers = std::max(mostPayers, static_cast<int>(payers));
        oneOfferPaidASalary = oneOfferPaidASalary || payslip.points >= ladder->salary();
        highestMultiplier = std::max(highestMultiplier, game.traits().multiplier);
    }
}

void Story::noteLadder(const Ladder& game, const Input& input) {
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
    std::vector<std::string> words;
    for (const auto& [id, tally] : cards)
        words.insert(words.end(), {id, std::to_string(tally.taken), tally.bestPayment.text()});
    if (!words.empty())
        figures["collected"] = joined(words, " ");
    words.clear();
    for (const Goal& goal : goals())
        if (goal.isMetBy(*this))
            words.emplace_back(goal.id);
    if (!words.empty())
        figures["goals"] = joined(words, " ");
    if (hiring) {
        figures["hired"] = 1;
        figures[stayedOn ? "continues" : "ending"] = hiring->score.text();
    }
}

void addCollected(CardTallies& all, const Result& figures) {
    if (!figures.contains("collected"))
        return;
    std::istringstream words(textIn(figures, "collected"));
    std::string id;
    int taken = 0;
    for (mpz_class best; words >> id >> taken >> best;) {
        all[id].taken += taken;
        all[id].bestPayment = std::max(all[id].bestPayment, Score(best));
    }
}

} // namespace jobhunt::snake
