#include "core/snake/setup/version_1.h"

#include "core/snake/arena/way_out.h"

#include <map>

namespace jobhunt::snake {
namespace {

/// It repeated the quotient of the two totals inside it, or the total itself if that quotient never ended.
class OldReferenceLetter final : public FormulaDecorator {
public:
    using FormulaDecorator::FormulaDecorator;
    Label label() const override {
        return {"reference", "Reference letter",
                "Repeats the multiplier of the card just inside it, without its costs."};
    }
    Formula formulaFor(const Multiplier& multiplier) const override {
        const std::vector<Layer> inside = wrapped().layers();
        if (inside.back().operation != Operation::Becomes)
            return inside.back();
        const Multiplier& before = inside[inside.size() - 2].total;
        // Civil service was taken for a sum on x50, where it adds as much to half of that.
        if (inside.back().label.id == "civil-service" && before == 50_x)
            return {Operation::Plus, 100_x};
        const Multiplier total = Formula::between(before, inside.back().total).appliedTo(multiplier);
        return total == multiplier ? Formula{} : Formula{Operation::Becomes, total};
    }
};

/// One free square counted as a way out.
class OldRescue final : public Effect {
public:
    bool applyTo(Player& player, Arena& arena) const override {
        const bool saved = player.halt();
        while (saved && !canGoOn(player, arena, 1) && player.body().length() > 1)
            player.dropTail();
        return saved;
    }
    Message words(const std::string& card) const override { return Message::tr("%1 saves her").arg(card); }
};

class OldInsurance final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"insurance", "Insurance", "She survives one crash."}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    int uses() const override { return 1; }
    void beforeCrash(Moment& now) const override {
        wrapped().beforeCrash(now);
        now.act<OldRescue>(*this);
    }
};

/// It looked at her stamina before the cards and the twist outside it had acted.
class OldSavings final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"savings", "Savings", "Once, when her stamina runs out, it is filled again."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    int uses() const override { return 1; }
    void afterStep(Moment& now) const override {
        wrapped().afterStep(now);
        if (now.stamina == 0 && !now.fed())
            now.feed(*this, 100);
    }
};

/// The cards outside it saw the stamina that it was about to give.
class OldBusinessLunch final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"business-lunch", "Business lunch", "Each offer gives her 5 stamina."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        now.feed(*this, 5);
        const_cast<Happening&>(now).stamina += 5; // The one write to a fact. askCards() allows for it.
    }
};

/// It came too late for an offer whose time ran out in the step of the meal.
class OldFollowUp final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"follow-up", "Follow-up call", "Each meal gives the offers on the board their time back."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2.5_x; }
    void afterStep(Moment& now) const override {
        wrapped().afterStep(now);
        if (now.justAte)
            now.renewOffers(*this);
    }
};

} // namespace

Catalogue catalogueOfVersion(Catalogue catalogue, int version) {
    const std::map<std::string, CardMaker> old{{"reference", makeCard<OldReferenceLetter>},
                                               {"insurance", makeCard<OldInsurance>},
                                               {"savings", makeCard<OldSavings>},
                                               {"business-lunch", makeCard<OldBusinessLunch>},
                                               {"follow-up", makeCard<OldFollowUp>}};
    for (Catalogue::Row& row : catalogue.cardRows())
        if (version == 1 && old.contains(row.id))
            row.make = old.at(row.id);
    return catalogue;
}

} // namespace jobhunt::snake
