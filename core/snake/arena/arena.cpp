// The stages of a step. What cards do in them is in arena_cards.cpp, and where items may appear in
// arena_squares.cpp.
#include "core/snake/arena/arena.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace jobhunt::snake {

Arena::Arena(Catalogue catalogue, Setup setup)
    : catalogue_(std::move(catalogue)), setup_(std::move(setup)), items_(seed()) {
    if (setup_.floors.empty())
        setup_.floors.emplace_back(Size{rules().width, rules().height});
    players_.emplace_back(0, catalogue_, Cv::of(setup_.species, setup_.cards, rules().cvSize), rules());
    // An unknown id is refused now, not in the round that first offers it.
    for (const std::string& id : setup_.decorations)
        static_cast<void>(catalogue_.sample(id));
}

Outcome<Event> Arena::apply(const Input& input) {
    events_.clear();
    if (const Refusal refusal = take(input))
        return Outcome<Event>::refused(*refusal);
    return {.events = std::exchange(events_, {})};
}

Refusal Arena::take(const Input& input) {
    if (over())
        return Message::tr("the game is over");
    if (!input.isAboutCv() && !input.isStep())
        return Message::tr("this game has no \"%1\"").arg(input.command());
    if (input.isStep() && status_ == Status::Choosing)
        return Message::tr("the round is over: first choose one of %1, none").arg(joined(choices_));
    return input.isStep() ? takeStep(input) : takeChoice(input);
}

void Arena::moveSnakes(std::span<const Direction> turns) {
    for (Player& player : players_)
        player.planStep(turns[player.seat()]);
    findCrashes();
    triggerCardsBeforeCrashes();
    for (Player& player : players_) {
        if (player.isOut() || player.isHalted())
            continue;
        const Position square = squareAhead(player, player.course());
        player.turnToCourse();
        if (!player.crash())
            player.moveTo(square, growsAt(square));
        report({player.crash() ? Event::Kind::Crashed : Event::Kind::Stepped, player.seat(), square});
    }
}

void Arena::findCrashes() {
    for (Player& player : players_) {
        if (player.isOut() || player.isHalted())
            continue;
        const std::optional<Loss> obstacle = obstacleAhead(player, player.course());
        player.setCrash(obstacle ? obstacle : collisionWithOthers(player));
    }
}

std::optional<Loss> Arena::obstacleAhead(const Player& player, Direction way) const {
    const Position square = squareAhead(player, way);
    if (floor().blocks(square))
        return floor().size().contains(square) ? Loss::Desk : Loss::Border;
    return player.body().blocks(square) ? std::optional(Loss::Self) : std::nullopt;
}

bool Arena::growsAt(Position square) const {
    const std::optional<Item> item = items_.at(square);
    return item && isCatchable(*item);
}

void Arena::eatItems() {
    for (Player& player : players_)
        if (const std::optional<Item> item = player.isOut() ? std::nullopt : items_.at(player.body().head()))
            eat(player, *item);
}

void Arena::eat(Player& player, const Item& item) {
    items_.removeAt(item.at);
    if (isOffer(item.kind)) {
        catchOffer(player, item);
        return;
    }
    player.eatMeal();
    report({Event::Kind::AteFood, player.seat(), item.at});
    triggerCards(player, Occasion::Meal, factsOf(player));
}

Score Arena::catchOffer(Player& player, const Item& offer) {
    player.countOffer();
    const Catch caught = describeCatch(player, offer);
    player.keepCatch(caught);
    const Multiplier bonus = triggerCards(player, Occasion::Offer, caught.facts);
    Score points = caught.paidAt(player.traits().multiplier, bonus);
    player.earn(points);
    report({Event::Kind::AteOffer, player.seat(), offer.at, points, offer.kind});
    return points;
}

void Arena::passTime() {
    const Time passed = stepTime();
    elapsed_ += passed;
    for (const Item& item : items_.age(passed))
        itemExpired(item);
    for (Player& player : players_) {
        if (player.isOut())
            continue;
        player.tire(passed);
        triggerCardsAfterStep(player);
    }
}

void Arena::spawnItems() {
    for (const ItemKind kind : kItemKinds) {
        const Supply supply = supplyOf(kind);
        items_.resupply(supply, rules(),
                        [&] { return squaresFor(supply, players_, std::numeric_limits<int>::max()); });
    }
}

Supply Arena::supplyOf(ItemKind kind) const {
    if (kind == ItemKind::Offer)
        return {kind, rules().itemsOfAKind, Time(rules().offerUs)};
    if (kind == ItemKind::Food)
        return {kind, rules().itemsOfAKind, Time(rules().foodUs), Time(rules().foodDelayUs)};
    return {kind};
}

bool Arena::roundIsDone() const {
    return std::ranges::any_of(
        players_, [&](const Player& player) { return player.offers() >= rules().offersPerRound; });
}

void Arena::useFloor(int number) {
    floorIndex_ = std::min<std::size_t>(number, setup_.floors.size()) - 1;
}

} // namespace jobhunt::snake
