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

class Guard final : public Snake {
public:
    explicit Guard(std::unique_ptr<const Snake> snake) : snake_(std::move(snake)) {}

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
    std::vector<Layer> layers() const override { return remembered(layers_, &Snake::layers); }

    void onOffer(Moment& now) const override {
        blamed([&] { snake_->onOffer(now); });
    }
    void beforeCrash(Moment& now) const override {
        blamed([&] { snake_->beforeCrash(now); });
    }
    void afterStep(Moment& now) const override {
        blamed([&] { snake_->afterStep(now); });
    }

private:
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

    std::unique_ptr<const Snake> snake_;
    mutable std::optional<Multiplier> multiplier_;
    mutable std::optional<int> startLength_;
    mutable std::optional<Percent> hunger_;
    mutable std::optional<Percent> speed_;
    mutable std::optional<Percent> offerTime_;
    mutable std::optional<bool> wraps_;
    mutable std::optional<std::vector<Layer>> layers_;
};

} // namespace

std::unique_ptr<const Snake> guarded(std::unique_ptr<const Snake> snake) {
    return std::make_unique<Guard>(std::move(snake));
}

} // namespace jobhunt::snake
