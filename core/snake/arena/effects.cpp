// The effects that a card asks for by name, such as now.feed().
#include "core/snake/arena/effects.h"
#include "core/snake/arena/arena.h"
#include "core/snake/arena/way_out.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

/// Its bonus is in the Act, from which the offer is paid.
class Pay final : public Effect {
public:
    explicit Pay(Multiplier bonus) : bonus_(std::move(bonus)) {}
    bool applyTo(Player&, Arena&) const override { return true; }
    Message words(const std::string& card) const override {
        return Message::verbatim(card + " x" + bonus_.text());
    }
    bool fits(Occasion occasion) const override { return occasion == Occasion::Offer; }
    double worth() const override { return 0; } // The autopilot counts the points.

private:
    Multiplier bonus_;
};

class Rescue final : public Effect {
public:
    bool applyTo(Player& player, Arena& arena) const override {
        if (!player.halt()) // A card further in has saved her.
            return false;
        makeWayOut(player, arena);
        return true;
    }
    Message words(const std::string& card) const override { return Message::tr("%1 saves her").arg(card); }
    bool fits(Occasion occasion) const override { return occasion == Occasion::Crash; }
    double worth() const override { return 0.7; }
};

class TurnAside final : public Effect {
public:
    bool applyTo(Player& player, Arena& arena) const override {
        const std::optional<Direction> side = player.crash() ? roomierSide(player, arena) : std::nullopt;
        if (side)
            player.planStep(*side);
        return side.has_value();
    }
    Message words(const std::string& card) const override {
        return Message::tr("%1 turns her aside").arg(card);
    }
    bool fits(Occasion occasion) const override { return occasion == Occasion::Crash; }
    double worth() const override { return 0.6; }
};

class Feed final : public Effect {
public:
    explicit Feed(int stamina) : stamina_(stamina) {}
    bool applyTo(Player& player, Arena&) const override {
        const std::int64_t before = player.exactStamina();
        player.feed(stamina_);
        return player.exactStamina() != before;
    }
    Message words(const std::string& card) const override {
        return Message::tr("%1: %2 stamina")
            .arg(card)
            .arg(std::string(stamina_ < 0 ? "" : "+").append(std::to_string(stamina_)));
    }
    double worth() const override { return stamina_ < 0 ? -0.45 : 0.45; }

private:
    int stamina_;
};

class Shed final : public Effect {
public:
    explicit Shed(int squares) : squares_(squares) {}
    bool applyTo(Player& player, Arena&) const override {
        const int before = player.body().length();
        while (player.body().length() > std::max({1, player.snake().startLength(), before - squares_}))
            player.dropTail();
        return player.body().length() < before;
    }
    Message words(const std::string& card) const override {
        return Message::tr("%1 sheds her tail").arg(card);
    }
    double worth() const override { return 0.3; }

private:
    int squares_;
};

class Grow final : public Effect {
public:
    bool applyTo(Player& player, Arena&) const override {
        player.oweGrowth();
        return true;
    }
    Message words(const std::string& card) const override {
        return Message::tr("%1 makes her grow").arg(card);
    }
    bool fits(Occasion occasion) const override { return occasion == Occasion::Step; }
    double worth() const override { return -0.25; }
};

class DrawIn final : public Effect {
public:
    explicit DrawIn(int reach) : reach_(reach) {}
    bool applyTo(Player& player, Arena& arena) const override {
        const int before = player.offers();
        const Position head = player.body().head();
        for (const Item& item : std::vector(arena.items())) {
            const bool near = std::max(std::abs(item.at.x - head.x), std::abs(item.at.y - head.y)) <= reach_;
            if (near && arena.isCatchable(item))
                arena.eat(player, item);
        }
        return player.offers() > before;
    }
    Message words(const std::string& card) const override {
        return Message::tr("%1 draws an offer in").arg(card);
    }
    bool fits(Occasion occasion) const override { return occasion == Occasion::Step; }
    double worth() const override { return 0.5; }

private:
    int reach_;
};

class CallItem final : public Effect {
public:
    CallItem(ItemKind kind, int reach) : kind_(kind), reach_(reach) {}
    bool applyTo(Player& player, Arena& arena) const override {
        return arena.spawnNear(player, kind_, reach_);
    }
    Message words(const std::string& card) const override {
        return (isOffer(kind_) ? Message::tr("%1 brings an offer") : Message::tr("%1 brings a scam"))
            .arg(card);
    }
    double worth() const override { return isOffer(kind_) ? 0.25 : -0.25; }

private:
    ItemKind kind_;
    int reach_;
};

class DropItem final : public Effect {
public:
    DropItem(std::shared_ptr<const CardItem> item, int reach) : item_(std::move(item)), reach_(reach) {}
    bool applyTo(Player& player, Arena& arena) const override {
        return arena.spawnNear(player, item_, reach_);
    }
    Message words(const std::string& card) const override {
        return Message::tr("%1 brings: %2").arg(card).arg(item_->label().name);
    }
    double worth() const override { return item_->worth(); }

private:
    std::shared_ptr<const CardItem> item_;
    int reach_;
};

class RenewOffers final : public Effect {
public:
    bool applyTo(Player&, Arena& arena) const override {
        bool any = false;
        for (Item item : arena.items()) {
            if (isOffer(item.kind)) {
                item.left = item.lifetime;
                arena.updateItem(item);
                any = true;
            }
        }
        return any;
    }
    Message words(const std::string& card) const override {
        return Message::tr("%1 renews the offers").arg(card);
    }
};

class Scare final : public Effect {
public:
    explicit Scare(int reach) : reach_(reach) {}
    bool applyTo(Player& player, Arena& arena) const override {
        const Position head = player.body().head();
        bool any = false;
        for (Item item : arena.items()) {
            // An offer that she is about to catch stays, and none flees to a wall, where the chase would end
            // in a crash.
            if (!isOffer(item.kind) || distance(item.at, head) > reach_ || distance(item.at, head) < 2)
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
    Message words(const std::string& card) const override {
        return Message::tr("%1 scares an offer off").arg(card);
    }
    double worth() const override { return -0.25; }

private:
    int reach_;
};

} // namespace

std::shared_ptr<const Effect> effectOf(const Act& act) {
    switch (act.request) {
    case Request::Own: break;
    case Request::Pay: return std::make_shared<Pay>(act.bonus);
    case Request::Rescue: return std::make_shared<Rescue>();
    case Request::TurnAside: return std::make_shared<TurnAside>();
    case Request::Feed: return std::make_shared<Feed>(act.amount);
    case Request::Shed: return std::make_shared<Shed>(act.amount);
    case Request::DrawIn: return std::make_shared<DrawIn>(act.amount);
    case Request::CallOffer: return std::make_shared<CallItem>(ItemKind::Offer, act.amount);
    case Request::RenewOffers: return std::make_shared<RenewOffers>();
    case Request::Grow: return std::make_shared<Grow>();
    case Request::Scare: return std::make_shared<Scare>(act.amount);
    case Request::CallScam: return std::make_shared<CallItem>(ItemKind::Scam, act.amount);
    case Request::Drop:
        return std::make_shared<DropItem>(std::static_pointer_cast<const CardItem>(act.effect), act.amount);
    }
    return act.effect;
}

} // namespace jobhunt::snake
