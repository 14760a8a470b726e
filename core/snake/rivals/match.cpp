#include "core/snake/rivals/match.h"

#include "core/snake/rivals/rival_bot.h"
#include "core/snake/rivals/starts.h"

#include <tuple>

namespace jobhunt::snake {
namespace {

constexpr std::uint32_t kMarkStreams = 0x40000000;

} // namespace

int Match::people() const {
    return static_cast<int>(std::ranges::count(seats_, Driver::Human, &Seat::driver));
}

Input Match::completed(const Input& input) const {
    const std::vector<Input::Action> given =
        input.action == Input::Action::Together ? input.moves : std::vector{input.action};
    if (!input.isStep() || input.action == Input::Action::AllSeats || status_ != Status::Playing ||
        std::ssize(given) != people())
        return input;
    Input all{Input::Action::AllSeats};
    auto next = given.begin();
    for (int seat = 0; seat < seatCount(); ++seat)
        all.moves.push_back(seats_[seat].driver == Driver::Human
                                ? *next++
                                : Input::move(rivalMove(*this, seat, seats_[seat].driver)).action);
    return all;
}

Refusal Match::take(const Input& input) {
    if (input.isStep() && status_ == Status::Playing &&
        (input.action != Input::Action::AllSeats || input.moves.size() != seats_.size()))
        return Message::tr("a step takes one move for each person, joined by commas: %1 in this game")
            .arg(people());
    return Game::take(input);
}

void Match::step(std::span<const Direction> turns) {
    ++steps_;
    arena_.moveSnakes(turns);
    for (const Player& player : players())
        if (const std::optional<Loss> crash = player.crash())
            takeOut(player, *crash);
    arena_.eatItems();
    arena_.passTime();
    arena_.letCardsAct();
    for (const Player& player : players()) {
        if (player.isOut())
            seats_[player.seat()].backIn -= stepTime();
        else if (player.exactStamina() == 0)
            takeOut(player, Loss::Stamina);
    }
    if (arena_.roundIsDone()) {
        endRound();
        return;
    }
    bringBack();
    arena_.spawnItems();
}

void Match::enter(int seat, const Floor::Opening& opening) {
    arena_.place(seat, opening);
    if (version_ > 1) // In version 1 a new start kept her count of turns.
        arena_.player(seat).forgetTurns();
}

void Match::takeOut(const Player& player, Loss loss) {
    arena_.takeOut(player.seat());
    seats_[player.seat()].backIn = Time(rules().outUs);
    seats_[player.seat()].outFor = loss;
    const Cv& cv = player.cv();
    arena_.report({.kind = Event::Kind::WentOut,
                   .seat = player.seat(),
                   .at = player.body().head(),
                   .loss = loss,
                   .card = cv.cards.empty() ? "" : cv.cards.back().id});
    arena_.player(player.seat()).dropCard(cv.size());
}

void Match::bringBack() {
    // In the order of where and when they fell, so that the seat decides nothing.
    std::vector<const Player*> fallen;
    for (const Player& player : players())
        if (player.isOut())
            fallen.push_back(&player);
    std::ranges::sort(fallen, {}, [&](const Player* player) {
        return std::tuple(floor().size().indexOf(player->body().head()), seats_[player->seat()].backIn,
                          player->seat());
    });
    for (const Player* player : fallen) {
        Seat& seat = seats_[player->seat()];
        const bool due = seat.backIn <= Time::zero();
        if (due && seat.mark && isClear(floor(), *seat.mark, takenFor(player->seat()))) {
            for (const Position square : seat.mark->body)
                arena_.stock().removeAt(square);
            enter(player->seat(), *seat.mark);
            seat.mark.reset();
            arena_.report({Event::Kind::CameBack, player->seat(), player->body().head()});
        } else if (due || !seat.mark) {
            markStartFor(*player);
        }
    }
    std::vector<Position> marked;
    for (const Seat& seat : seats_)
        if (seat.mark)
            marked.insert(marked.end(), seat.mark->body.begin(), seat.mark->body.end());
    arena_.reserve(std::move(marked));
}

// If someone is lying on her mark when she is due, she gets another, and time to see it.
void Match::markStartFor(const Player& player) {
    Seat& seat = seats_[player.seat()];
    Grid<bool> taken = takenFor(player.seat());
    for (const Item& item : items())
        taken[item.at] = true;
    const int length = player.snake().startLength();
    const std::vector<Position> heads = headsBut(player.seat());
    seat.mark = straightStart(floor(), length, taken, heads, Random(seed(), kMarkStreams + steps_));
    if (!seat.mark && version_ > 1) // In version 1 she waited for a straight place.
        seat.mark = foldedStart(floor(), length, taken, heads);
    seat.backIn = std::max(seat.backIn, Time(rules().outUs / 2));
}

std::vector<Position> Match::headsBut(int seat) const {
    std::vector<Position> heads;
    for (const Player& other : players())
        if (const auto& mark = seats_[other.seat()].mark; other.seat() != seat && (!other.isOut() || mark))
            heads.push_back(mark ? mark->body.front() : other.body().head());
    return heads;
}

bool Match::isBlockedAhead(int seat) const {
    const Player& player = players()[seat];
    const Position ahead = arena_.squareAhead(player, player.heading());
    return !player.isOut() && (floor().blocks(ahead) || arena_.bodies()[ahead] > 1);
}

Grid<bool> Match::takenFor(int seat) const {
    Grid<bool> squares(floor().size());
    for (const Player& other : players()) {
        if (!other.isOut())
            for (const Position square : other.body().squares())
                squares[square] = true;
        if (const auto& mark = seats_[other.seat()].mark; mark && other.seat() != seat)
            for (const Position square : mark->body)
                squares[square] = true;
    }
    return squares;
}

} // namespace jobhunt::snake
