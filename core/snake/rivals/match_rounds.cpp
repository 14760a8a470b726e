// The part of Match that lies between the steps: the starts, the draft, and the result.
#include "core/snake/cards/hand.h"
#include "core/snake/rivals/match.h"
#include "core/snake/rivals/starts.h"

#include <numeric>

namespace jobhunt::snake {
namespace {

constexpr std::uint32_t kOrderStreams = 0x30000;

} // namespace

MatchRules MatchRules::of(int seats, Edition edition) {
    const Rules alone;
    const bool first = edition == kFirstEdition;
    MatchRules rules{{.offersPerRound = first ? 5 : 7,
                      .itemsOfAKind = seats,
                      .shortestWaitUs = alone.shortestWaitUs / seats,
                      .longestWaitUs = 2 * alone.longestWaitUs / (seats + 1),
                      .careerChoices = seats + 1}};
    rules.lastRound = 5;
    rules.outUs = 2'000'000;
    rules.firstRoundPoints = first ? 0 : 2;
    return rules;
}

const std::vector<NumberField<MatchRules>>& MatchRules::fields() {
    static const auto fields =
        withFieldsOf<Rules, MatchRules>({{"last_round", &MatchRules::lastRound, 0, 100, 0},
                                         {"out_us", &MatchRules::outUs, 0, kMinuteUs, 0},
                                         {"first_round_points", &MatchRules::firstRoundPoints, 0, 100, 0}});
    return fields;
}

Match::Match(Catalogue catalogue, const Setup& setup, const std::vector<Rival>& rivals)
    : Game(std::move(catalogue), setup), seats_{{Driver::Human}}, rules_(setup.rules) {
    for (const Rival& rival : rivals) {
        arena_.addPlayer({rival.snake.empty() ? setup.species : rival.snake});
        seats_.push_back({rival.driver});
    }
    // A cramped floor is refused now, not in the round that first comes to it.
    for (int later = rules().lastRound; later > 1; --later)
        lineUp(later);
    beginRound();
}

void Match::lineUp(int round) {
    arena_.useFloor(round);
    arena_.reserve({});
    for (int seat = 0; seat < seatCount(); ++seat) {
        arena_.takeOut(seat);
        seats_[seat].mark.reset();
    }
    // Three corners are not alike, so three snakes take them in turn.
    const int shift = seatCount() == 3 ? static_cast<int>(seed() % 3) + round : 0;
    for (const Player& player : players()) {
        const int seat = player.seat();
        const int length = player.snake().startLength();
        std::optional<Floor::Opening> start =
            cornerStart(floor(), (seat + shift) % seatCount(), length, takenFor(seat));
        if (!start) // on a typed floor that is not symmetric
            start =
                straightStart(floor(), length, takenFor(seat), headsBut(seat), Random(seed(), kOrderStreams));
        if (!start)
            start = foldedStart(floor(), length, takenFor(seat), headsBut(seat));
        if (!start)
            throw Error(Message::tr("the floor has no room for %1 snakes").arg(seatCount()));
        enter(seat, *start);
    }
}

void Match::beginRound() {
    lineUp(round());
    arena_.stock().restart();
    arena_.spawnItems();
}

void Match::endRound() {
    for (int seat = 0; seat < seatCount(); ++seat) {
        const auto outearned = std::ranges::count_if(players(), [&](const Player& other) {
            return other.earnedInRound() < players()[seat].earnedInRound();
        });
        seats_[seat].roundPoints = stake() * static_cast<int>(outearned);
        seats_[seat].points += seats_[seat].roundPoints;
    }
    arena_.report({Event::Kind::RoundOver});
    if (round() >= rules().lastRound) {
        status_ = Status::Finished;
        return;
    }
    status_ = Status::Choosing;
    choices_ = fairHand(catalogue(), deck_, rules().careerChoices, Random(seed(), round()));
    // Lots settle equal standings.
    std::vector<int> lots(seats_.size());
    std::iota(lots.begin(), lots.end(), 0);
    toChoose_ = lots;
    Random(seed(), kOrderStreams + round()).shuffle(lots);
    std::ranges::sort(toChoose_, {}, [&](int seat) { return std::pair(standingOf(seat), lots[seat]); });
}

Refusal Match::takeChoice(const Input& input) {
    const int seat = chooser().value_or(0);
    arena_.report({.kind = Event::Kind::Drafted,
                   .seat = seat,
                   .card = input.choice == Input::kNoChoice ? "" : input.choice});
    if (Refusal refusal = checkChoice(players()[seat], input))
        return refusal;
    if (input.choice != Input::kNoChoice)
        arena_.wrap(seat, input.choice);
    std::erase(choices_, input.choice);
    std::erase(toChoose_, seat);
    if (toChoose_.empty()) {
        startNextRound();
        beginRound();
    }
    return std::nullopt;
}

int Match::placeOf(int seat) const {
    return 1 + static_cast<int>(std::ranges::count_if(players(), [&](const Player& other) {
               return standingOf(other.seat()) > standingOf(seat);
           }));
}

std::vector<int> Match::leaders() const {
    std::vector<int> found;
    for (int seat = 0; seat < seatCount(); ++seat)
        if (placeOf(seat) == 1)
            found.push_back(seat);
    return found;
}

Result Match::result() const {
    const Player& first = players().front();
    Result result{{"status", wordFor(status_)},
                  {"score", first.score().text()},
                  {"multiplier", first.traits().multiplier.text()},
                  {"round", round()},
                  {"time_ms", elapsed() / std::chrono::milliseconds(1)}};
    for (int seat = 1; seat < seatCount(); ++seat)
        result["score_" + std::to_string(seat + 1)] = players()[seat].score().text();
    if (over()) {
        result["winner"] = leaders().size() == 1 ? leaders().front() + 1 : 0;
        result["place"] = placeOf(0);
    }
    if (countsPoints())
        result["match_points"] = seats_.front().points;
    return result;
}

} // namespace jobhunt::snake
