// The stages of a step. triggerCards() gives her cards their turn, which the classic cards let pass.
#include "core/snake/arena/arena.h"

#include <algorithm>
#include <limits>

namespace jobhunt::snake {

Arena::Arena(Catalogue catalogue, const Rules& rules, std::uint32_t seed, std::vector<Floor> floors,
             Eating eating)
    : catalogue_(std::move(catalogue)), rules_(rules), seed_(seed), floors_(std::move(floors)),
      eating_(eating ? std::move(eating) : std::bind_front(&Arena::eatAsUsual, this)), items_(seed, rules),
      offersInRound_(rules.offersPerRound) {
    if (floors_.empty())
        floors_.emplace_back(Size{rules.width, rules.height});
}

void Arena::moveSnakes(std::span<const Direction> turns) {
    for (Player& player : players_)
        player.planStep(turns[player.seat()]);
    findCrashes();
    triggerCardsBeforeCrashes();
    for (Player& player : players_) {
        if (player.isOut() || player.isHalted())
            continue;
        player.turnToCourse();
        if (player.crash()) {
            report({Event::Kind::Crashed, player.seat(), squareAhead(player, player.heading())});
        } else {
            advance(player);
            ++player.counts_.steps;
        }
    }
}

void Arena::advance(Player& player) {
    const Position square = squareAhead(player, player.heading());
    player.moveTo(square, growsAt(square));
    report({Event::Kind::Stepped, player.seat(), square});
}

void Arena::findCrashes() {
    for (Player& player : players_) {
        if (player.isOut() || player.isHalted())
            continue;
        const std::optional<Loss> obstacle =
            player.crossesHerself_ ? std::nullopt : obstacleAhead(player, player.course());
        player.crash_ = obstacle ? obstacle : collisionWithOthers(player);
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
        if (!player.isOut())
            eatUnderHead(player);
}

void Arena::eatUnderHead(Player& player) {
    if (const std::optional<Item> item = items_.at(player.body().head()))
        eating_(player, *item);
}

void Arena::eatAsUsual(Player& player, const Item& item) {
    if (isOffer(item.kind)) {
        payFor(player, item, countCatch(player, item));
        return;
    }
    items_.removeAt(item.at);
    if (item.dropped) {
        apply(player, {.card = item.dropped->label(), .effect = item.dropped});
        return;
    }
    player.eatMeal();
    report({Event::Kind::AteFood, player.seat(), item.at});
    triggerCards(player, Occasion::Meal, factsOf(player));
}

Score Arena::payFor(Player& player, const Item& offer, Catch caught) {
    items_.removeAt(offer.at);
    const Multiplier multiplier = player.traits().multiplier; // As it is before the cards act.
    const Multiplier bonus = triggerCards(player, Occasion::Offer, caught.facts); // 1 with classic cards
    Score points = caught.paidAt(multiplier, bonus); // 100 points times the multiplier and the bonus
    caught.paid = points;
    player.catches_.push_back(std::move(caught));
    player.earn(points);
    report({Event::Kind::AteOffer, player.seat(), offer.at, points, offer.kind});
    return points;
}

std::vector<Item> Arena::passTime() {
    const Time passed = stepTime();
    elapsed_ += passed;
    for (Player& player : players_)
        if (!player.isOut())
            player.tire(passed);
    return items_.age(passed);
}

void Arena::spawnItems() {
    for (const ItemKind kind : kItemKinds)
        items_.resupply(kind, rules_, [this, kind] {
            return spawn({.kind = kind, .at = {}}, players_, std::numeric_limits<int>::max());
        });
}

bool Arena::roundIsDone() const {
    return std::ranges::any_of(players_,
                               [&](const Player& player) { return player.offers() >= offersInRound_; });
}

void Arena::wrap(int seat, const std::string& cardId) {
    players_[seat].wrapIn(cardId);
    report({Event::Kind::Decorated, seat, players_[seat].body().head()});
}

void Arena::startRound(int round) {
    round_ = round;
    offersInRound_ = rules_.offersPerRound;
    for (Player& player : players_)
        player.startRound();
}

} // namespace jobhunt::snake
