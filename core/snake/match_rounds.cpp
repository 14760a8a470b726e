// The part of Match that lies between the steps: the starts, the draft, and the result.
#include "core/snake/hand.h"
#include "core/snake/match.h"
#include "core/snake/places.h"

#include <numeric>

namespace jobhunt::snake {
namespace {

constexpr std::uint32_t kOrderStreams = 0x30000;

} // namespace

Match::Match(Catalogue catalogue, Setup setup)
    : catalogue_(std::move(catalogue)), setup_(std::move(setup)), items_(setup_.seed) {
    if (setup_.floors.empty())
        setup_.floors.push_back(openArena({rules().width, rules().height}));
    for (const Rival& seat : setup_.seats)
        seats_.push_back({seat.driver, Player(catalogue_, seat.snake, rules(), floor())});
    // An unknown id or a cramped floor is refused now, not in the round that first comes to it.
    for (const std::string& id : setup_.decorations)
        static_cast<void>(catalogue_.sample(id));
    for (round_ = std::max(1, rules().lastRound); round_ > 1; --round_)
        takePlaces();
    beginRound();
}

Match::Match(Catalogue catalogue, Setup setup, const std::vector<Pose>& poses, std::vector<Item> items)
    : Match(std::move(catalogue), std::move(setup)) {
    for (auto seat = seats_.begin(); const Pose& pose : poses) {
        Player& player = seat++->player;
        player.place(Body(floor().size(), pose.place.body), pose.place.heading, pose.stamina, pose.offers);
        for (const std::string& id : pose.cards)
            player.wear(catalogue_, player.cv().after(Input::choose(id)));
    }
    items_ = Items(seed(), std::move(items));
}

void Match::takePlaces() {
    for (Seat& seat : seats_) {
        seat.out = true;
        seat.mark.reset();
    }
    // Three corners are not alike, so three snakes take them in turn.
    const int shift = seatCount() == 3 ? static_cast<int>(seed() % 3) + round_ : 0;
    for (int index = 0; index < seatCount(); ++index) {
        Player& player = seats_[index].player;
        const int length = player.snake().startLength();
        std::optional<Floor::Opening> place =
            cornerPlace(floor(), (index + shift) % seatCount(), length, taken(index));
        if (!place) // on a typed floor that is not symmetric
            place = clearPlace(floor(), length, taken(index), headsBut(index), Random(seed(), kOrderStreams));
        if (!place)
            place = foldedPlace(floor(), length, taken(index), headsBut(index));
        if (!place)
            throw Error(Message::tr("the floor has no room for %1 snakes").arg(seatCount()));
        player.place(Body(floor().size(), place->body), place->heading, rules().fullStamina, 0);
        seats_[index].out = false;
    }
}

void Match::beginRound() {
    takePlaces();
    status_ = Status::Playing;
    items_.clear();
    placeItems();
}

void Match::endRound(Events& events) {
    events.push_back({Event::Kind::RoundOver});
    if (round_ >= rules().lastRound) {
        status_ = Status::Finished;
        return;
    }
    status_ = Status::Choosing;
    choices_ = fairHand(catalogue_, setup_.decorations, rules().careerChoices, Random(seed(), round_));
    // Lots settle equal scores.
    std::vector<int> lots(seats_.size());
    std::iota(lots.begin(), lots.end(), 0);
    toChoose_ = lots;
    Random(seed(), kOrderStreams + round_).shuffle(lots);
    std::ranges::sort(toChoose_, {},
                      [&](int seat) { return std::pair(seats_[seat].player.score(), lots[seat]); });
}

Outcome<Match::Event> Match::draft(const Input& input) {
    if (input.action != Input::Action::Choose || input.to)
        return Outcome<Event>::refused(
            Message::tr("only on the career ladder can cards be placed, moved or dropped"));
    if (toChoose_.empty())
        return Outcome<Event>::refused(Message::tr("there is nothing to choose until the round is over"));
    if (input.choice != Input::kNoChoice && std::ranges::count(choices_, input.choice) == 0)
        return Outcome<Event>::refused(Message::tr("%1 is not on offer: choose one of %2, none")
                                           .arg(inQuotes(input.choice))
                                           .arg(joined(choices_)));
    Player& player = seats_[toChoose_.front()].player;
    try {
        player.wear(catalogue_, player.cv().after(input));
    } catch (const Error& error) {
        return Outcome<Event>::refused(error.message());
    }
    Outcome<Event> outcome{.events = {{.kind = Event::Kind::Drafted,
                                       .seat = toChoose_.front(),
                                       .card = input.choice == Input::kNoChoice ? "" : input.choice}}};
    std::erase(choices_, input.choice);
    toChoose_.erase(toChoose_.begin());
    if (toChoose_.empty()) {
        choices_.clear();
        ++round_;
        beginRound();
        outcome.events.push_back({Event::Kind::RoundBegan});
    }
    return outcome;
}

std::vector<int> Match::leaders() const {
    const Score best = std::ranges::max_element(seats_, {}, [](const Seat& seat) {
                           return seat.player.score();
                       })->player.score();
    std::vector<int> found;
    for (int seat = 0; seat < seatCount(); ++seat)
        if (seats_[seat].player.score() == best)
            found.push_back(seat);
    return found;
}

Result Match::result() const {
    const Player& first = seats_.front().player;
    Result result{{"status", wordFor(status_)},
                  {"score", first.score().text()},
                  {"multiplier", first.traits().multiplier.text()},
                  {"round", round_},
                  {"time_ms", elapsed_ / std::chrono::milliseconds(1)}};
    for (int seat = 1; seat < seatCount(); ++seat)
        result["score_" + std::to_string(seat + 1)] = seats_[seat].player.score().text();
    if (over()) {
        result["winner"] = leaders().size() == 1 ? leaders().front() + 1 : 0;
        result["place"] = 1 + std::ranges::count_if(seats_, [&](const Seat& seat) {
                              return seat.player.score() > first.score();
                          });
    }
    return result;
}

} // namespace jobhunt::snake
