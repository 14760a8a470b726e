// The part of Arena that deals with cards: what they are told, and what their effects may do.
#include "core/snake/arena/arena.h"

#include <algorithm>
#include <set>

namespace jobhunt::snake {

Facts Arena::factsOf(const Player& player) const {
    Facts facts = player.facts();
    facts.round = round_;
    facts.offersToGo = offersInRound_ - player.offers();
    facts.mealStamina = rules_.foodStamina;
    return facts;
}

Catch Arena::countCatch(Player& player, const Item& offer) {
    ++player.offers_;
    ++player.counts_.offers;
    return catchOf(player, offer);
}

Catch Arena::catchOf(const Player& player, const Item& offer) const {
    Facts facts = factsOf(player);
    facts.besideWall = floor().wallsAround(offer.at) > 0;
    facts.offerAge = std::chrono::duration_cast<std::chrono::milliseconds>(offer.age);
    // The offer's moment is the next that she has, so it gets these dice.
    return {facts, rules_.offerPoints, {}, player.cv(), {seed_, player.seat(), player.moments_}};
}

Multiplier Arena::triggerCards(Player& player, Occasion occasion, const Facts& facts) {
    Answer answer =
        askCards(player.snake(), player.cv(), occasion, facts, Dice{seed_, player.seat(), player.moments_++});
    if (!answer.counts.empty()) {
        Cv counted = player.cv();
        counted.addCounts(answer);
        try {
            player.wear(std::move(counted));
            report({Event::Kind::Decorated, player.seat(), player.body().head()});
        } catch (const Error& error) {
            answer.failure = error.message(); // The counts stay as they were.
        }
    }
    if (answer.failure)
        report({.kind = Event::Kind::CardFailed,
                .seat = player.seat(),
                .at = player.body().head(),
                .failure = answer.failure});
    for (const Act& act : answer.acts)
        apply(player, act);
    return std::move(answer.bonus);
}

void Arena::apply(Player& player, const Act& act) {
    constexpr int mostRunning = 8;
    const auto beforeItsResults = std::ssize(events_);
    const int chainBefore = player.chainsWorn_;
    Event event{.kind = Event::Kind::Acted, .seat = player.seat(), .act = act};
    bool acted = false;
    try {
        acted = ++effectsRunning_ <= mostRunning && act.effect->applyTo(player, *this);
    } catch (...) {
        event = {
            .kind = Event::Kind::CardFailed, .seat = player.seat(), .failure = failureOf(act.card).message()};
    }
    --effectsRunning_;
    event.at = player.body().head();
    if (acted || event.failure)
        events_.insert(events_.begin() + beforeItsResults, event);
    if (player.chainsWorn_ != chainBefore)
        report({Event::Kind::Decorated, player.seat(), event.at});
    if (acted) // An earlier effect may have moved the card inward.
        player.cv_.countAct(player.cv_.placeOf(act.serial));
}

// A snake that is saved may be in another's way, so the crashes are found again. Each is asked only once.
void Arena::triggerCardsBeforeCrashes() {
    std::set<int> asked;
    const auto isToBeAsked = [&](const Player& player) {
        return player.crash() && !asked.contains(player.seat());
    };
    while (std::ranges::any_of(players_, isToBeAsked)) {
        for (Player& player : players_) {
            if (isToBeAsked(player)) {
                asked.insert(player.seat());
                player.moving_ = true;
                triggerCards(player, Occasion::Crash, factsOf(player));
                player.moving_ = false;
            }
        }
        findCrashes();
    }
}

void Arena::letCardsAct() {
    for (Player& player : players_) {
        if (!player.isOut() && !player.isHalted()) {
            triggerCards(player, Occasion::Step, factsOf(player));
            player.growIfOwed([this](Position square) { return isFree(square); });
        }
        if (!player.isOut() && player.exactStamina() == 0)
            triggerCards(player, Occasion::Starving, factsOf(player));
    }
}

bool Arena::eat(Player& player, const Item& item) {
    const std::optional<Item> real = items_.at(item.at);
    if (!real || real->id != item.id || roundIsDone())
        return false;
    eating_(player, *real);
    return true;
}

bool Arena::dash(Player& player) {
    const Position square = squareAhead(player, player.heading());
    if (player.moving_ || roundIsDone() || floor().blocks(square) || (!isFree(square) && !items_.at(square)))
        return false;
    advance(player);
    eatUnderHead(player);
    return true;
}

bool Arena::updateItem(const Item& item) {
    const auto known = std::ranges::find(items(), item.id, &Item::id);
    if (known == items().end() || (item.at != known->at && (!isFree(item.at) || floor().isLift(item.at))))
        return false;
    Item changed = *known;
    changed.at = item.at;
    changed.left = item.left;
    changed.lifetime = std::max({known->lifetime, item.lifetime, item.left});
    items_.update(changed);
    return true;
}

} // namespace jobhunt::snake
