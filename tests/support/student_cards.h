#pragma once

#include "core/snake/arena/arena.h"
#include "core/snake/decorations.h"
#include "core/snake/species.h"
#include "tests/support/fixtures.h"

// The six cards that students think of first. The guide shows the first three. The program ships with none.
namespace jobhunt::test::student {
using namespace jobhunt::snake;

class Cookbook final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override { return {"cookbook", "Cookbook", "Each meal adds 1 to the multiplier."}; }
    Multiplier multiplier() const override { return wrapped().multiplier() + Multiplier(count()); }
    void onMeal(Moment& now) const override {
        wrapped().onMeal(now);
        now.addToCount(*this, 1);
    }
};

class LuckyTie final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"lucky-tie", "Lucky tie", "One offer in four pays x3."}; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.chance(*this, 25))
            now.pay(*this, 3_x);
    }
};

class Cookie final : public CardItem {
public:
    Label label() const override { return {"cookie", "Cookie"}; }
    bool applyTo(Player& player, Arena&) const override {
        player.feed(20);
        return true;
    }
    Message words(const std::string& item) const override { return Message::tr("%1 tastes good").arg(item); }
};

class Bakery final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"bakery", "Bakery", "Each offer drops a cookie: 20 stamina."}; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        now.drop<Cookie>(*this, 4);
    }
};

class DropCard final : public Effect {
public:
    explicit DropCard(int place) : place_(place) {}
    bool applyTo(Player& player, Arena&) const override { return player.dropCard(place_); }
    Message words(const std::string& card) const override { return Message::verbatim(card + " eats a card"); }

private:
    int place_;
};

class Shredder final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"shredder", "Shredder", "Uses up its neighbour to pay x4."}; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (const int neighbour = now.placeOf(*this) - 1; neighbour > 0 && now.offers % 2 == 0) {
            now.pay(*this, 4_x);
            now.act<DropCard>(*this, neighbour);
        }
    }
};

class Dash final : public Effect {
public:
    bool applyTo(Player& player, Arena& arena) const override { return arena.dash(player); }
    Message words(const std::string& card) const override { return Message::verbatim(card + " dashes"); }
};

class Trainers final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"trainers", "Trainers", "After a meal she dashes two squares."}; }
    void onMeal(Moment& now) const override {
        wrapped().onMeal(now);
        now.act<Dash>(*this);
        now.act<Dash>(*this);
    }
};

class PassThrough final : public Effect {
public:
    bool applyTo(Player& player, Arena&) const override { return player.passThroughHerself(); }
    Message words(const std::string& card) const override { return Message::verbatim(card + " slips by"); }
};

class Ghost final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"ghost", "Ghost", "She passes through herself."}; }
    void beforeCrash(Moment& now) const override {
        wrapped().beforeCrash(now);
        now.act<PassThrough>(*this);
    }
};

inline Catalogue catalogueWithAllSix() {
    Catalogue catalogue;
    catalogue.addSpecies<Python>(OfferedIn::All);
    catalogue.addDecoration<ForeignLanguage>(OfferedIn::All);
    catalogue.addDecoration<TrainingCertificate>(OfferedIn::All);
    catalogue.addDecoration<Cookbook>(OfferedIn::Ladder);
    catalogue.addDecoration<LuckyTie>(OfferedIn::Ladder);
    catalogue.addDecoration<Bakery>(OfferedIn::Ladder);
    catalogue.addDecoration<Shredder>(OfferedIn::Ladder);
    catalogue.addDecoration<Trainers>(OfferedIn::Ladder);
    catalogue.addDecoration<Ghost>(OfferedIn::Ladder);
    return catalogue;
}

} // namespace jobhunt::test::student
