#include "core/snake/rules_version_1.h"

#include "core/snake/catalogue.h"

namespace jobhunt::snake {
namespace {

/// It repeated the quotient of the two totals inside it, or the total itself if that quotient never ended.
class OldReferenceLetter final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"reference", "Reference letter",
                "Repeats the multiplier of the card just inside it, without its costs."};
    }
    Multiplier multiplier() const override {
        const std::vector<Layer> inside = wrapped().layers();
        Layer card = inside.back();
        if (card.operation == Operation::Becomes)
            card = Layer::between(card.label, inside[inside.size() - 2].total, card.total);
        return card.appliedTo(wrapped().multiplier());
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
        now.stamina += 5;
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
    if (version == 1) {
        catalogue.replaceDecoration("reference", makeCard<OldReferenceLetter>);
        catalogue.replaceDecoration("savings", makeCard<OldSavings>);
        catalogue.replaceDecoration("business-lunch", makeCard<OldBusinessLunch>);
        catalogue.replaceDecoration("follow-up", makeCard<OldFollowUp>);
    }
    return catalogue;
}

} // namespace jobhunt::snake
