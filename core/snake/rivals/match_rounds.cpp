// The part of Match that lies between the steps: the starts, the draft, and the result.
#include "core/snake/cards/hand.h"
#include "core/snake/rivals/match.h"
#include "core/snake/rivals/starts.h"

#include <numeric>

namespace jobhunt::snake {
namespace {

constexpr std::uint32_t kOrderStreams = 0x30000;

} // namespace

Match::Match(Catalogue catalogue, Setup setup, const std::vector<Rival>& rivals)
    : Arena(std::move(catalogue), std::move(setup)), seats_{{Driver::Human}} {
    for (const Rival& rival : rivals) {
        players_.emplace_back(seatCount(), catalogue_, Cv{rival.snake.empty() ? setup_.species : rival.snake},
                              rules());
        seats_.push_back({rival.driver});
    }
    // A cramped floor is refused now, not in the round that first comes to it.
    for (round_ = std::max(1, rules().lastRound); round_ > 1; --round_)
        lineUp();
    beginRound();
}

void Match::lineUp() {
    useFloor(round_);
    for (Player& player : players_) {
        player.leave();
        seats_[player.seat()].mark.reset();
    }
    // Three corners are not alike, so three snakes take them in turn.
    const int shift = seatCount() == 3 ? static_cast<int>(seed() % 3) + round_ : 0;
    for (Player& player : players_) {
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
        player.enter(floor(), *start);
        player.startRound();
    }
}

void Match::beginRound() {
    lineUp();
    scoresBefore_.resize(players_.size());
    std::ranges::transform(players_, scoresBefore_.begin(), &Player::score);
    status_ = Status::Playing;
    items_.restart();
    spawnItems();
}

void Match::endRound() {
    for (int seat = 0; seat < seatCount(); ++seat) {
        const auto outearned = std::ranges::count_if(
            players_, [&](const Player& other) { return earnedInRound(other.seat()) < earnedInRound(seat); });
        seats_[seat].roundPoints = stake() * static_cast<int>(outearned);
        seats_[seat].points += seats_[seat].roundPoints;
    }
    report({Event::Kind::RoundOver});
    if (round_ >= rules().lastRound) {
        status_ = Status::Finished;
        return;
    }
    status_ = Status::Choosing;
    choices_ = fairHand(catalogue_, setup_.decorations, rules().careerChoices, Random(seed(), round_));
    // Lots settle equal standings.
    std::vector<int> lots(seats_.size());
    std::iota(lots.begin(), lots.end(), 0);
    toChoose_ = lots;
    Random(seed(), kOrderStreams + round_).shuffle(lots);
    std::ranges::sort(toChoose_, {}, [&](int seat) { return std::pair(standingOf(seat), lots[seat]); });
}

Refusal Match::takeChoice(const Input& input) {
    const int seat = chooser().value_or(0);
    report({.kind = Event::Kind::Drafted,
            .seat = seat,
            .card = input.choice == Input::kNoChoice ? "" : input.choice});
    if (Refusal refusal = decorate(players_[seat], input))
        return refusal;
    std::erase(choices_, input.choice);
    std::erase(toChoose_, seat);
    if (toChoose_.empty()) {
        choices_.clear();
        ++round_;
        beginRound();
    }
    return std::nullopt;
}

int Match::placeOf(int seat) const {
    return 1 + static_cast<int>(std::ranges::count_if(players_, [&](const Player& other) {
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
    const Player& first = players_.front();
    Result result{{"status", wordFor(status_)},
                  {"score", first.score().text()},
                  {"multiplier", first.traits().multiplier.text()},
                  {"round", round_},
                  {"time_ms", elapsed() / std::chrono::milliseconds(1)}};
    for (int seat = 1; seat < seatCount(); ++seat)
        result["score_" + std::to_string(seat + 1)] = players_[seat].score().text();
    if (over()) {
        result["winner"] = leaders().size() == 1 ? leaders().front() + 1 : 0;
        result["place"] = placeOf(0);
    }
    if (countsPoints())
        result["match_points"] = seats_.front().points;
    return result;
}

} // namespace jobhunt::snake
