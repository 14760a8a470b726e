// The effects that a card asks for by name, such as now.feed().
#include "core/snake/arena/effects.h"
#include "core/snake/arena/arena.h"
#include "core/snake/arena/way_out.h"
#include "core/snake/floor/ways.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

/// What an effect does. It returns false if it changed nothing.
using Rule = bool (*)(Player& player, Arena& arena, const Act& act);

class BuiltIn final : public Effect {
public:
    /// `words` has %1 for the card, and perhaps %2 for the `detail`.
    struct Row {
        Rule rule;
        Message words;
        double worth;
        std::optional<Occasion> onlyAt{};
        std::string detail{};
    };

    BuiltIn(Act act, Row row) : act_(std::move(act)), row_(std::move(row)) {}

    bool applyTo(Player& player, Arena& arena) const override { return row_.rule(player, arena, act_); }
    Message words(const std::string& card) const override { return row_.words.arg(card).arg(row_.detail); }
    bool fits(Occasion occasion) const override { return row_.onlyAt.value_or(occasion) == occasion; }
    double worth() const override { return row_.worth; }

private:
    Act act_;
    Row row_;
};

bool pay(Player&, Arena&, const Act&) {
    return true; // The offer is paid from the act's bonus.
}

bool rescue(Player& player, Arena& arena, const Act&) {
    if (!player.halt()) // A card further in has saved her.
        return false;
    makeWayOut(player, arena);
    return true;
}

bool turnAside(Player& player, Arena& arena, const Act&) {
    const std::optional<Direction> side = player.crash() ? roomierSide(player, arena) : std::nullopt;
    if (side)
        player.planStep(*side);
    return side.has_value();
}

bool feed(Player& player, Arena&, const Act& act) {
    const std::int64_t before = player.exactStamina();
    player.feed(act.amount);
    return player.exactStamina() != before;
}

bool shed(Player& player, Arena&, const Act& act) {
    const int before = player.body().length();
    while (player.body().length() > std::max({1, player.snake().startLength(), before - act.amount}))
        player.dropTail();
    return player.body().length() < before;
}

bool grow(Player& player, Arena&, const Act&) {
    player.oweGrowth();
    return true;
}

bool crossHerself(Player& player, Arena&, const Act&) {
    return player.passThroughHerself();
}

bool useUpInside(Player& player, Arena&, const Act& act) {
    return player.dropCard(player.cv().placeOf(act.serial) - 1);
}

bool drawIn(Player& player, Arena& arena, const Act& act) {
    const int before = player.offers();
    const Position head = player.body().head();
    for (const Item& item : std::vector(arena.items())) {
        const bool inReach =
            act.request == Request::CatchEncircled
                ? encircles(player.body(), item.at, arena.floor().size())
                : std::max(std::abs(item.at.x - head.x), std::abs(item.at.y - head.y)) <= act.amount;
        if (inReach && arena.isCatchable(item))
            arena.eat(player, item);
    }
    return player.offers() > before;
}

bool bring(Player& player, Arena& arena, const Act& act) {
    if (act.request == Request::Drop)
        return arena.spawnNear(player, std::static_pointer_cast<const CardItem>(act.effect), act.amount);
    return arena.spawnNear(player, act.request == Request::CallOffer ? ItemKind::Offer : ItemKind::Scam,
                           act.amount);
}

bool renewOffers(Player&, Arena& arena, const Act&) {
    bool any = false;
    for (Item item : arena.items()) {
        item.left = item.lifetime;
        if (isOffer(item.kind) && arena.updateItem(item))
            any = true;
    }
    return any;
}

// An offer that she is about to catch stays. None flees to a wall, where the chase would end in a crash.
bool scare(Player& player, Arena& arena, const Act& act) {
    const Position head = player.body().head();
    bool any = false;
    for (Item item : arena.items()) {
        if (!isOffer(item.kind) || distance(item.at, head) > act.amount || distance(item.at, head) < 2)
            continue;
        const auto isRefuge = [&](Direction way) {
            const Position to = item.at.moved(way);
            return distance(to, head) > distance(item.at, head) && arena.isFree(to) &&
                   !arena.floor().isLift(to) && arena.floor().wallsAround(to) == 0;
        };
        const std::array ways = directionsFrom(kDirections[item.id % kDirections.size()]);
        if (const auto way = std::ranges::find_if(ways, isRefuge); way != ways.end()) {
            item.at = item.at.moved(*way);
            arena.updateItem(item);
            any = true;
        }
    }
    return any;
}

} // namespace

std::shared_ptr<const Effect> effectOf(const Act& act) {
    const auto made = [&](BuiltIn::Row row) { return std::make_shared<BuiltIn>(act, std::move(row)); };
    switch (act.request) {
    case Request::Own: break;
    case Request::Pay: return made({pay, Message::tr("%1 x%2"), 0, Occasion::Offer, act.bonus.text()});
    case Request::Rescue: return made({rescue, Message::tr("%1 saves her"), 0.7, Occasion::Crash});
    case Request::TurnAside:
        return made({turnAside, Message::tr("%1 turns her aside"), 0.6, Occasion::Crash});
    case Request::Feed:
        return made({feed,
                     Message::tr("%1: %2 stamina"),
                     act.amount < 0 ? -0.45 : 0.45,
                     {},
                     std::string(act.amount < 0 ? "" : "+").append(std::to_string(act.amount))});
    case Request::Shed: return made({shed, Message::tr("%1 sheds her tail"), 0.3});
    case Request::DrawIn: return made({drawIn, Message::tr("%1 draws an offer in"), 0.5, Occasion::Step});
    case Request::CatchEncircled:
        return made({drawIn, Message::tr("%1 closes the ring"), 0.1, Occasion::Step});
    case Request::CrossHerself:
        return made({crossHerself, Message::tr("%1 lets her through"), 0.4, Occasion::Crash});
    case Request::UseUpInside: return made({useUpInside, Message::tr("%1 uses up a card"), 0});
    case Request::CallOffer: return made({bring, Message::tr("%1 brings an offer"), 0.25});
    case Request::RenewOffers: return made({renewOffers, Message::tr("%1 renews the offers"), 0.25});
    case Request::Grow: return made({grow, Message::tr("%1 makes her grow"), -0.25, Occasion::Step});
    case Request::Scare: return made({scare, Message::tr("%1 scares an offer off"), -0.25});
    case Request::CallScam: return made({bring, Message::tr("%1 brings a scam"), -0.25});
    case Request::Drop:
        return made({bring,
                     Message::tr("%1 brings: %2"),
                     act.effect->worth(),
                     {},
                     static_cast<const CardItem&>(*act.effect).label().name});
    }
    return act.effect;
}

} // namespace jobhunt::snake
