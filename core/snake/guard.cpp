#include "core/snake/guard.h"

#include "core/message.h"
#include "core/text.h"

namespace jobhunt::snake {
namespace {

/// It names its card already, so the guards further out let it pass.
class CardError : public Error {
public:
    using Error::Error;
};

/// A snake like another in all but her multiplier.
class StandIn final : public Snake {
public:
    StandIn(const Snake& model, Multiplier multiplier) : model_(model), multiplier_(std::move(multiplier)) {}

    Label label() const override { return model_.label(); }
    Multiplier multiplier() const override { return multiplier_; }
    int startLength() const override { return model_.startLength(); }
    Percent hunger() const override { return model_.hunger(); }
    Percent speed() const override { return model_.speed(); }
    Percent offerTime() const override { return model_.offerTime(); }
    bool wraps() const override { return model_.wraps(); }
    Multiplier repeatOn(const Multiplier& other) const override { return model_.repeatOn(other); }
    std::vector<Layer> layers() const override {
        std::vector<Layer> layers = model_.layers();
        layers.back().total = multiplier_;
        return layers;
    }

private:
    const Snake& model_;
    Multiplier multiplier_;
};

class Guard final : public Snake {
public:
    explicit Guard(SnakePointer species) : snake_(std::move(species)) {}
    Guard(CardMaker make, SnakePointer inside, const CardNotes& notes)
        : make_(make), inside_(inside.get()), notes_(notes), snake_(make(std::move(inside))) {}

    Label label() const override { return snake_->label(); }

    Multiplier multiplier() const override {
        if (const Multiplier& value = remembered(multiplier_, &Snake::multiplier); value.positive())
            return value;
        throw CardError(Message::tr("the multiplier of %1 is %2, but must be positive")
                            .arg(inQuotes(label().id))
                            .arg(multiplier_->text()));
    }

    int startLength() const override { return remembered(startLength_, &Snake::startLength); }
    Percent hunger() const override { return remembered(hunger_, &Snake::hunger); }
    Percent speed() const override { return remembered(speed_, &Snake::speed); }
    Percent offerTime() const override { return remembered(offerTime_, &Snake::offerTime); }
    bool wraps() const override { return remembered(wraps_, &Snake::wraps); }
    std::vector<Layer> layers() const override {
        if (!layers_)
            blamed([&] { layers_ = inside_ ? withCardDescribed(snake_->layers()) : snake_->layers(); });
        return *layers_;
    }

    Multiplier repeatOn(const Multiplier& other) const override {
        Multiplier repeated;
        blamed([&] {
            repeated = inside_ ? make_(std::make_unique<StandIn>(*inside_, other))->multiplier()
                               : snake_->repeatOn(other);
        });
        return repeated;
    }

    std::optional<Message> progress(const Facts& facts) const override {
        std::optional<Message> words;
        blamed([&] { words = snake_->progress(facts); });
        return words;
    }

    void onOffer(Moment& now) const override { pass(&Snake::onOffer, now); }
    void onMeal(Moment& now) const override { pass(&Snake::onMeal, now); }
    void beforeCrash(Moment& now) const override { pass(&Snake::beforeCrash, now); }
    void afterStep(Moment& now) const override { pass(&Snake::afterStep, now); }
    void beforeStarving(Moment& now) const override { pass(&Snake::beforeStarving, now); }

private:
    /// x4 is both x2 + 2 and x2 times 2. What the card makes of half its multiplier tells which it does.
    [[nodiscard]] std::vector<Layer> withCardDescribed(std::vector<Layer> layers) const {
        Layer& card = layers.back();
        card.hasOwnRule = notes_.hasOwnRule;
        const Multiplier inside = inside_->multiplier();
        const Multiplier half = inside * 0.5_x;
        if (card.total == inside)
            return layers;
        const Multiplier fromHalf = repeatOn(half);
        if (fromHalf + half == card.total) {
            card.operation = Operation::Plus;
            card.factor = card.total - inside;
        } else if (fromHalf + fromHalf != card.total) {
            card.operation = Operation::Becomes;
            card.factor = card.total;
        }
        return layers;
    }

    void pass(void (Snake::*moment)(Moment&) const, Moment& now) const {
        const bool usedUp = notes_.uses > 0 && now.timesActed(*this) >= notes_.uses;
        if (now.watcher)
            now.watcher(*this, false);
        blamed([&] { ((usedUp ? *inside_ : *snake_).*moment)(now); });
        if (now.watcher)
            now.watcher(*this, true);
    }

    template <class Call>
    void blamed(Call call) const {
        const auto failure = [&](const std::string& cause) {
            return CardError(Message::tr("the card %1 failed: %2").arg(inQuotes(label().id)).arg(cause));
        };
        try {
            call();
        } catch (const CardError&) {
            throw;
        } catch (const std::exception& error) {
            throw failure(error.what());
        } catch (...) {
            throw failure("?");
        }
    }

    template <class T>
    const T& remembered(std::optional<T>& answer, T (Snake::*question)() const) const {
        if (!answer)
            blamed([&] { answer = (*snake_.*question)(); });
        return *answer;
    }

    CardMaker make_ = nullptr;
    const Snake* inside_ = nullptr; ///< Null round a species. The card owns it.
    CardNotes notes_;
    SnakePointer snake_;
    mutable std::optional<Multiplier> multiplier_;
    mutable std::optional<int> startLength_;
    mutable std::optional<Percent> hunger_;
    mutable std::optional<Percent> speed_;
    mutable std::optional<Percent> offerTime_;
    mutable std::optional<bool> wraps_;
    mutable std::optional<std::vector<Layer>> layers_;
};

} // namespace

SnakePointer guardedSpecies(SnakePointer species) {
    return std::make_unique<Guard>(std::move(species));
}

SnakePointer guardedCard(CardMaker make, SnakePointer inside, const CardNotes& notes) {
    return std::make_unique<Guard>(make, std::move(inside), notes);
}

} // namespace jobhunt::snake
