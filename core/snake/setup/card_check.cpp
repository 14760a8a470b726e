#include "core/snake/setup/card_check.h"

#include "core/snake/cards/probe.h"
#include "core/snake/cards/rehearsal.h"
#include "core/snake/setup/editions.h"

#include <map>
#include <set>

namespace jobhunt::snake {
namespace {

/// For each function of a card, how often it calls each function of the snake inside it.
using Calls = std::map<std::string_view, std::map<std::string_view, int>>;

/// Asks a card everything, and returns all that it said as text.
std::string interview(const Catalogue::Row& row, int count, Calls& calls, std::set<std::string>& failures) {
    std::map<std::string_view, int> heard;
    const auto hear = [&](const Probe::Call& call) {
        // These two are cheap however often they are asked, since each card keeps its layer.
        if (!call.returns && call.function != "layers" && call.function != "formulaFor")
            ++heard[call.function];
    };
    const SnakePointer card =
        withCount(count, row.make(std::make_unique<Probe>(std::make_unique<Mannequin>(), hear)));
    std::string said;
    const auto note = [&](std::string_view call, const std::string& answer) {
        said += answer + ' ';
        heard.try_emplace(call);
        for (const auto& [inner, times] : std::exchange(heard, {}))
            calls[call][inner] = std::max(calls[call][inner], times);
    };
    const auto hand = [&](Occasion occasion, const Facts& facts) {
        const Answer answer = askCards(*card, {}, occasion, facts);
        for (const Act& act : answer.acts)
            said += act.effect->words({}).text();
        for (const auto& [place, amount] : answer.counts)
            said += std::to_string(amount);
        if (answer.failure)
            failures.insert(answer.failure->text());
        note(wordOf(occasion), answer.bonus.text());
    };
    for (int number = 1; number <= Rehearsal::kCatches; ++number)
        hand(Occasion::Offer, usualFacts(Occasion::Offer, number));
    for (const Occasion occasion : {Occasion::Meal, Occasion::Step, Occasion::Crash, Occasion::Starving})
        hand(occasion, usualFacts(occasion));
    note("multiplier", card->multiplier().text());
    note("startLength", std::to_string(card->startLength()));
    note("hunger", std::to_string(card->hunger()));
    note("speed", std::to_string(card->speed()));
    note("offerTime", std::to_string(card->offerTime()));
    return said;
}

/// How many of a question's calls inward lead to more than one call again, in a chain of this card alone.
int asksIn(Calls calls) {
    const auto branches = [&](std::string_view call) {
        int all = 0;
        for (const auto& [inner, times] : calls[call])
            all += times;
        return all > 1;
    };
    int most = 1;
    for (const auto& [call, inward] : Calls(calls)) {
        int asks = 0;
        for (const auto& [inner, times] : inward)
            asks += branches(inner) ? times : 0;
        most = std::max(most, asks);
    }
    return most;
}

void checkFormula(const Catalogue::Row& row, std::vector<Message>& remarks) {
    bool follows = false;
    bool saysItsFormula = true;
    for (const int count : {0, 3}) {
        const auto on = [&](const Multiplier& inside) {
            return withCount(count, row.make(std::make_unique<Mannequin>(inside)));
        };
        for (const Multiplier& inside : {7_x, 0.01_x, 1000000_x}) {
            try {
                const Multiplier total = on(inside)->multiplier();
                follows = follows || total != on(1_x)->multiplier();
                saysItsFormula = saysItsFormula && on(1_x)->formulaFor(inside).appliedTo(inside) == total;
            } catch (...) {
                follows = true; // A game says so if it ever comes to that.
            }
        }
    }
    // The likeliest slip is to return the card's own number and forget the wrapped snake's.
    if (!follows)
        throw Error(
            Message::tr(
                "the multiplier of %1 must be the wrapped snake's times a number, or another function of it")
                .arg(inQuotes(row.id)));
    if (!saysItsFormula && !dynamic_cast<FormulaDecorator*>(row.make(std::make_unique<Mannequin>()).get()))
        remarks.push_back(
            Message::tr(
                "%1 does not just multiply, but is shown, counted and repeated as if it did: derive it from AddingDecorator if it adds, or else from FormulaDecorator")
                .arg(inQuotes(row.id)));
}

} // namespace

void checkCard(Catalogue::Row& row, std::vector<Message>& remarks) {
    constexpr int interviews = 40; // Enough to catch a roll of rand() that seldom wins.
    checkFormula(row, remarks);
    Calls calls;
    std::set<std::string> failures;
    for (const int count : {0, 3}) {
        const std::string first = interview(row, count, calls, failures);
        for (int again = 0; again < interviews; ++again)
            if (interview(row, count, calls, failures) != first)
                throw Error(
                    Message::tr(
                        "%1 answers differently when it is asked again, so no game with it could be replayed: use now.chance() for luck, and count() to remember")
                        .arg(inQuotes(row.id)));
    }
    row.asks = asksIn(calls);
    for (const std::string& failure : failures)
        remarks.push_back(Message::verbatim(failure));
    for (const auto& [call, inward] : calls)
        if (call != "multiplier" && inward.at(call) == 0)
            remarks.push_back(
                Message::tr("%1 does not call wrapped().%2(), so the cards inside it have no say there")
                    .arg(inQuotes(row.id))
                    .arg(std::string(call)));
    if (!row.acts && !row.saysOwnRule && row.make(std::make_unique<Mannequin>())->hasOwnRule())
        remarks.push_back(
            Message::tr(
                "%1 has a description, so Generalist does not count it as plain: override hasOwnRule() to say whether that is right")
                .arg(inQuotes(row.id)));
}

Catalogue checked(Catalogue catalogue) {
    catalogue.remarks.clear();
    for (Catalogue::Row& row : catalogue.cardRows()) {
        row.released = isReleased(row.id);
        if (!row.released)
            checkCard(row, catalogue.remarks);
    }
    return catalogue;
}

} // namespace jobhunt::snake
