#include "core/snake/ladder/twists.h"

#include "core/message.h"
#include "core/text.h"

namespace jobhunt::snake {
namespace {

class MovingTarget final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"moving", "Moving target", "Offers back away as she comes near."};
    }
    void afterStep(Moment& now) const override {
        wrapped().afterStep(now);
        if (now.steps % 4 == 0)
            now.scare(*this, 4);
    }
};

class ByTheBook final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"numbered", "By the book", "Offers are numbered, and count only in their order."};
    }
    Percent offerTime() const override { return wrapped().offerTime() + 40; }
};

class LightsDown final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"blackout", "Lights down", "Only what is near her can be seen."}; }
};

class RapidFire final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"rapid-fire", "Rapid fire", "She moves faster."}; }
    Percent speed() const override { return wrapped().speed() + 15; }
};

class OnMessage final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"on-message", "Stay on message", "Every turn costs her 1 stamina."};
    }
    void afterStep(Moment& now) const override {
        wrapped().afterStep(now);
        if (now.justTurned)
            now.feed(*this, -1);
    }
};

class PaperTrail final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"paper-trail", "Paper trail", "She grows by a square every 10 steps."};
    }
    void afterStep(Moment& now) const override {
        wrapped().afterStep(now);
        if (now.steps % 10 == 0)
            now.grow(*this);
    }
};

class BackgroundCheck final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"background-check", "Background check", "Each offer brings two scams with it."};
    }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        now.callScam(*this, 7);
        now.callScam(*this, 10);
    }
};

constexpr std::array kTwists{
    Twist{makeCard<MovingTarget>},
    Twist{.wrap = makeCard<ByTheBook>, .inOrder = true},
    Twist{.wrap = makeCard<LightsDown>, .sight = 5},
    Twist{makeCard<RapidFire>},
    Twist{makeCard<OnMessage>},
    Twist{makeCard<PaperTrail>},
    Twist{makeCard<BackgroundCheck>},
};

} // namespace

SnakePointer Twist::sample() const {
    return wrap(std::make_unique<Mannequin>());
}

std::span<const Twist> Twist::all() {
    return kTwists;
}

const Twist& Twist::withId(std::string_view id) {
    for (const Twist& twist : kTwists)
        if (twist.label().id == id)
            return twist;
    throw Error(Message::tr("this JobHunt has no twist %1").arg(inQuotes(id)));
}

} // namespace jobhunt::snake
