// The half of Game that deals with cards: their moments, the hand, and the CV.
#include "core/snake/game.h"
#include "core/snake/hand.h"
#include "core/snake/way_out.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

bool fits(Act::Kind act, Occasion occasion) {
    switch (act) {
    case Act::Kind::Pay: return occasion == Occasion::Offer;
    case Act::Kind::Rescue: return occasion == Occasion::Crash;
    case Act::Kind::Grow:
    case Act::Kind::DrawIn: return occasion == Occasion::Step;
    default: return true;
    }
}

} // namespace

Moment Game::happen(Occasion occasion, Moment now, Player& player, Events& events) {
    try {
        now.handTo(player.snake(), occasion);
        for (const Act& act : now.acts())
            if (!fits(act.kind, occasion))
                throw Error(Message::tr("the card %1 asks for what cannot be done at this moment")
                                .arg(inQuotes(act.card.id)));
    } catch (const Error& error) {
        events.push_back(
            {.kind = Event::Kind::CardFailed, .at = player.body().head(), .failure = error.message()});
        return Moment({});
    }
    for (const Act& act : now.acts()) {
        const auto cause = std::ssize(events);
        if (carryOut(act, player, events)) {
            player.noteAct(act);
            events.insert(events.begin() + cause,
                          {.kind = Event::Kind::Acted, .at = player.body().head(), .act = act});
        }
    }
    return now;
}

Moment Game::moment(const Player& player) const {
    Moment now = player.moment();
    now.offersToGo = std::max(now.offersToGo, overtime() ? 1 : 0);
    return now;
}

Moment Game::tried(Moment now, const Player& player) {
    try {
        player.snake().onOffer(now);
        return now;
    } catch (const Error&) {
        return Moment({}); // The real moment reports it.
    }
}

bool Game::carryOut(const Act& act, Player& player, Events& events) {
    const int length = player.body().length();
    const double stamina = player.stamina();
    switch (act.kind) {
    case Act::Kind::Pay: return true;
    case Act::Kind::Rescue: makeWayOut(player, floor(), items_, rules()); return true;
    case Act::Kind::Feed: player.feed(act.amount); return player.stamina() != stamina;
    case Act::Kind::Shed:
        while (player.body().length() > std::max({1, player.snake().startLength(), length - act.amount}))
            player.dropTail();
        return player.body().length() < length;
    case Act::Kind::DrawIn: return drawIn(act.amount, player, events);
    case Act::Kind::CallOffer: return items_.place(ItemKind::Offer, situation(), act.amount);
    case Act::Kind::RenewOffers: return items_.renewOffers();
    case Act::Kind::Grow: player.oweGrowth(); return true;
    case Act::Kind::Scare: return scare(act.amount, player);
    case Act::Kind::CallScam: return items_.place(ItemKind::Scam, situation(), act.amount);
    }
    return false;
}

bool Game::drawIn(int reach, Player& player, Events& events) {
    const int before = player.offers();
    const Position head = player.body().head();
    for (const Item& item : std::vector(items())) {
        const bool near = std::max(std::abs(item.at.x - head.x), std::abs(item.at.y - head.y)) <= reach;
        if (near && rowOf(item.kind).isOffer() && turnOf(item) <= 1 && !roundIsDone())
            eat(player, item, events);
    }
    return player.offers() > before;
}

std::vector<std::string> Game::dealHand() const {
    // A stream for each round: two players of one seed meet the same cards, however they steer.
    Random random(setup_.seed, round_);
    std::vector<std::string> hand = setup_.decorations;
    switch (setup_.ruleSet) {
    case RuleSet::Classic: break;
    case RuleSet::Career:
        random.shuffle(hand);
        hand.resize(std::min<std::size_t>(hand.size(), rules().careerChoices));
        break;
    case RuleSet::Rivals:
    case RuleSet::Ladder: return fairHand(catalogue_, hand, rules().careerChoices, random);
    }
    return hand;
}

Refusal Game::refusalOf(const Input& cvInput) const {
    const bool chooses = cvInput.action == Input::Action::Choose;
    if (!hasCv() && (!chooses || cvInput.to))
        return Message::tr("only on the career ladder can cards be placed, moved or dropped");
    if (status_ != Status::Choosing)
        return Message::tr("there is nothing to choose until the round is over");
    if (!chooses || (cvInput.choice == Input::kNoChoice && !cvInput.to))
        return std::nullopt;
    if (std::ranges::count(choices_, cvInput.choice) == 0)
        return Message::tr("%1 is not on offer: choose one of %2, none")
            .arg(inQuotes(cvInput.choice))
            .arg(joined(choices_));
    if (hasCv() && cv().size() >= rules().cvSize)
        return Message::tr("the CV is full: first drop one of its %1 cards, or choose none").arg(cv().size());
    return std::nullopt;
}

Outcome<Game::Event> Game::changeCv(const Input& input) {
    if (const Refusal refusal = refusalOf(input))
        return {.refusal = refusal};
    Player& player = players_.front();
    Outcome<Event> outcome;
    try {
        if (Cv changed = cv().after(input); changed != cv()) {
            player.wear(catalogue_, std::move(changed));
            outcome.events.push_back({Event::Kind::Decorated, body().head()});
        }
    } catch (const Error& error) {
        return {.refusal = error.message()};
    }
    if (input.action == Input::Action::Choose)
        beginRound();
    return outcome;
}

SnakePointer Game::preview(std::string_view decorationId) const {
    return cv().after(Input::choose(decorationId)).build(catalogue_);
}

} // namespace jobhunt::snake
