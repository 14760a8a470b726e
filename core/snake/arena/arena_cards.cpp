// The part of Arena that deals with cards: choosing them, and the moments at which they act.
#include "core/snake/arena/arena.h"

#include <algorithm>
#include <set>

namespace jobhunt::snake {

Refusal Arena::decorate(Player& player, const Input& input) {
    const bool chooses = input.takesCard();
    if (!cvIsEditable() && (!chooses || input.to))
        return Message::tr("only on the career ladder can cards be placed, moved or dropped");
    if (status_ != Status::Choosing)
        return Message::tr("there is nothing to choose until the round is over");
    if (chooses && (input.choice != Input::kNoChoice || input.to)) {
        if (std::ranges::count(choices_, input.choice) == 0)
            return Message::tr("%1 is not on offer: choose one of %2, none")
                .arg(inQuotes(input.choice))
                .arg(joined(choices_));
        if (cvIsEditable() && player.cv().size() >= rules().cvSize)
            return Message::tr("the CV is full: first drop a card, or choose none");
    }
    try {
        if (Cv changed = player.cv().after(input); changed != player.cv()) {
            player.wear(catalogue_, std::move(changed));
            report({Event::Kind::Decorated, player.seat(), player.body().head()});
        }
    } catch (const Error& error) {
        return error.message();
    }
    return std::nullopt;
}

Facts Arena::factsOf(const Player& player) const {
    Facts facts = player.facts();
    facts.round = round_;
    facts.offersToGo = rules().offersPerRound - player.offers();
    facts.mealStamina = rules().foodStamina;
    return facts;
}

Catch Arena::describeCatch(const Player& player, const Item& offer) const {
    const Version1Faults faults = rules().faults();
    Facts facts = factsOf(player);
    facts.besideWall = floor().wallsAround(faults.wallIsReadAtHead ? player.body().head() : offer.at) > 0;
    facts.offerAge = std::chrono::duration_cast<std::chrono::milliseconds>(
        faults.renewalResetsAge ? offer.lifetime - offer.left : offer.age);
    return {facts, rules().offerPoints};
}

Multiplier Arena::triggerCards(Player& player, Occasion occasion, const Facts& facts) {
    Moment now(occasion, facts, player.cv());
    const auto reportFailure = [&](const Message& failure) {
        report({.kind = Event::Kind::CardFailed,
                .seat = player.seat(),
                .at = player.body().head(),
                .failure = failure});
    };
    try {
        now.handTo(player.snake());
    } catch (const Error& error) {
        reportFailure(error.message());
        return {};
    }
    for (const Act& act : now.acts()) {
        const auto beforeItsResults = std::ssize(events_);
        try {
            if (!act.effect->applyTo(player, *this))
                continue;
        } catch (const std::exception& error) {
            reportFailure(Message::tr("the card %1 failed: %2").arg(inQuotes(act.card.id)).arg(error.what()));
            continue;
        }
        player.countAct(act);
        events_.insert(
            events_.begin() + beforeItsResults,
            {.kind = Event::Kind::Acted, .seat = player.seat(), .at = player.body().head(), .act = act});
    }
    return now.bonus();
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
                triggerCards(player, Occasion::Crash, factsOf(player));
            }
        }
        findCrashes();
    }
}

void Arena::triggerCardsAfterStep(Player& player) {
    if (!player.isHalted()) {
        triggerCards(player, Occasion::Step, factsOf(player));
        player.growIfOwed([this](Position square) { return isFree(square); });
    }
    if (player.exactStamina() == 0)
        triggerCards(player, Occasion::Starving, factsOf(player));
}

} // namespace jobhunt::snake
