#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "core/snake/catalogue.h"
#include "core/snake/items.h"

namespace jobhunt::snake {

enum class Status : std::uint8_t { Playing, Choosing, Won, Lost };
enum class Loss : std::uint8_t { Border, Self, Stamina };

/// JobHunt's rules. A game knows no clock: time passes only in steps.
class Game {
public:
    struct Event {
        enum class Kind : std::uint8_t {
            Stepped,
            AteOffer,
            AteFood,
            RoundOver,
            Decorated,
            Crashed,
            Starved,
            Won
        };
        Kind kind;
        Position at;
    };

    struct Setup {
        Rules rules{};
        RuleSet ruleSet = RuleSet::Classic;
        std::uint32_t seed = 0;
        std::string species{};
        std::vector<std::string> decorations{}; ///< The ids that may be offered.
    };

    /// A position other than the opening one, for tests and benchmarks.
    struct Layout {
        std::vector<Position> body;
        Direction heading = Direction::Right;
        std::vector<Item> items{};
        int stamina = 100;
        int offers = 0;
    };

    /// Throws Error if the catalogue lacks an id of the setup.
    Game(Catalogue catalogue, Setup setup);
    Game(Catalogue catalogue, Setup setup, const Layout& layout);

    Outcome<Event> apply(const Input& input);

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] const Rules& rules() const { return setup_.rules; }
    [[nodiscard]] Size size() const { return {rules().width, rules().height}; }
    [[nodiscard]] const Snake& snake() const { return *snake_; }
    [[nodiscard]] const Traits& traits() const { return traits_; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Direction heading() const { return heading_; }
    [[nodiscard]] const std::vector<Item>& items() const { return items_.all(); }
    [[nodiscard]] int round() const { return round_; }
    /// Eaten in this round.
    [[nodiscard]] int offers() const { return offers_; }
    [[nodiscard]] const Score& score() const { return score_; }
    [[nodiscard]] double stamina() const { return static_cast<double>(stamina_) / kStaminaUnit; }
    [[nodiscard]] Time elapsed() const { return elapsed_; }
    [[nodiscard]] Time stepTime() const;
    [[nodiscard]] Score offerPoints() const { return traits_.multiplier.appliedTo(rules().offerPoints); }

    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] std::optional<Loss> loss() const { return loss_; }
    [[nodiscard]] bool over() const { return status_ == Status::Won || status_ == Status::Lost; }
    [[nodiscard]] Result result() const;

    /// The decorations on offer; empty unless the status is Choosing.
    [[nodiscard]] const std::vector<std::string>& choices() const { return choices_; }
    /// The snake as she would be with one more decoration.
    [[nodiscard]] Catalogue::SnakePointer preview(std::string_view decorationId) const;

    /// Where a step from `square` leads: off the board at a border, unless the borders wrap.
    [[nodiscard]] Position next(Position square, Direction direction) const;
    /// Whether her next step would be her last, if it went this way.
    [[nodiscard]] bool wouldCrash(Direction direction) const;

private:
    /// Stamina is counted in millionths, so that a step of any length takes an exact amount.
    static constexpr std::int64_t kStaminaUnit = 1'000'000;

    std::vector<Event> step(Direction wanted);
    void eat(ItemKind kind);
    void passTime();
    void lose(Loss loss);
    void drawChoices();
    Outcome<Event> choose(const std::string& id);

    Catalogue catalogue_;
    Setup setup_;
    Catalogue::SnakePointer snake_;
    Traits traits_;
    Body body_;
    Direction heading_ = Direction::Right;
    Items items_;
    std::int64_t stamina_;
    Score score_;
    int round_ = 1;
    int offers_ = 0;
    Time elapsed_{};
    Status status_ = Status::Playing;
    std::optional<Loss> loss_;
    std::vector<std::string> choices_;
};

} // namespace jobhunt::snake

template <>
inline constexpr std::array jobhunt::kWords<jobhunt::snake::Status>{"playing", "choosing", "won", "lost"};
template <>
inline constexpr std::array jobhunt::kWords<jobhunt::snake::Loss>{"border", "self", "stamina"};
