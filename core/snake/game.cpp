#include "core/snake/game.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

/// Straight, left of the middle. A snake too long for that folds her tail into the rows below.
std::vector<Position> openingBody(const Rules& rules, int length) {
    const int across = rules.width / 2;
    std::vector<Position> body;
    for (int index = 0; index < length; ++index) {
        const int row = index / across;
        const int along = index % across;
        body.push_back({row % 2 == 0 ? across - 1 - along : along, rules.height / 2 + row});
    }
    return body;
}

} // namespace

Game::Game(Catalogue catalogue, Setup setup)
    : catalogue_(std::move(catalogue)), setup_(std::move(setup)), snake_(catalogue_.hatch(setup_.species)),
      traits_(Traits::of(*snake_, rules())), body_(size(), openingBody(rules(), snake_->startLength())),
      items_(setup_.seed), stamina_(rules().fullStamina * kStaminaUnit) {
    // An unknown id is refused now, not in the round that first draws it.
    for (const std::string& id : setup_.decorations)
        static_cast<void>(catalogue_.sample(id));
    items_.placeDue({rules(), traits_, body_, stepTime()});
}

Game::Game(Catalogue catalogue, Setup setup, const Layout& layout)
    : Game(std::move(catalogue), std::move(setup)) {
    body_ = Body(size(), layout.body);
    heading_ = layout.heading;
    items_ = Items(setup_.seed, layout.items);
    stamina_ = layout.stamina * kStaminaUnit;
    offers_ = layout.offers;
}

Outcome<Game::Event> Game::apply(const Input& input) {
    if (over())
        return Outcome<Event>::refused(Message::tr("the game is over"));
    if (input.action == Input::Action::Choose)
        return choose(input.choice);
    if (!input.direction() && input.action != Input::Action::Straight)
        return Outcome<Event>::refused(Message::tr("this game has no \"%1\"").arg(input.command()));
    if (status_ == Status::Choosing)
        return Outcome<Event>::refused(
            Message::tr("the round is over: first choose one of %1, none").arg(joined(choices_)));
    return {.events = step(input.direction().value_or(heading_))};
}

Time Game::stepTime() const {
    return Time(rules().stepFloorUs + rules().stepScaleUs / (round_ + rules().stepRoundOffset)) * 100 /
           traits_.speed;
}

Position Game::next(Position square, Direction direction) const {
    const Position to = square.moved(direction);
    if (!traits_.wraps)
        return to;
    return {(to.x + rules().width) % rules().width, (to.y + rules().height) % rules().height};
}

bool Game::wouldCrash(Direction direction) const {
    const Position square = next(body_.head(), direction);
    return !size().contains(square) || body_.blocks(square);
}

std::vector<Game::Event> Game::step(Direction wanted) {
    using Kind = Event::Kind;
    if (wanted != opposite(heading_))
        heading_ = wanted;

    const Position square = next(body_.head(), heading_);
    if (wouldCrash(heading_)) {
        lose(size().contains(square) ? Loss::Self : Loss::Border);
        return {{Kind::Crashed, square}};
    }

    std::vector<Event> events{{Kind::Stepped, square}};
    const std::optional<ItemKind> eaten = items_.take(square);
    body_.moveTo(square, eaten == ItemKind::Offer);
    if (eaten) {
        eat(*eaten);
        events.push_back({eaten == ItemKind::Offer ? Kind::AteOffer : Kind::AteFood, square});
    }
    passTime();

    if (body_.length() == size().area()) {
        status_ = Status::Won;
        events.push_back({Kind::Won, square});
    } else if (stamina_ == 0) {
        lose(Loss::Stamina);
        events.push_back({Kind::Starved, square});
    } else {
        items_.placeDue({rules(), traits_, body_, stepTime()});
        if (offers_ == rules().offersPerRound) {
            drawChoices();
            events.push_back({Kind::RoundOver, square});
        }
    }
    return events;
}

void Game::eat(ItemKind kind) {
    if (kind == ItemKind::Offer) {
        score_ += offerPoints();
        ++offers_;
    } else {
        stamina_ =
            std::min(stamina_ + rules().foodStamina * kStaminaUnit, rules().fullStamina * kStaminaUnit);
    }
}

void Game::passTime() {
    const Time passed = stepTime();
    elapsed_ += passed;
    stamina_ = std::max<std::int64_t>(0, stamina_ - passed.count() * rules().staminaPerSecond *
                                                        traits_.hunger / 100);
    items_.age(passed);
}

void Game::lose(Loss loss) {
    status_ = Status::Lost;
    loss_ = loss;
}

void Game::drawChoices() {
    status_ = Status::Choosing;
    choices_ = setup_.decorations;
    if (setup_.ruleSet == RuleSet::Career) {
        // A stream for each round: two players of one seed meet the same cards, however they steer.
        Random(setup_.seed, round_).shuffle(choices_);
        choices_.resize(std::min<std::size_t>(choices_.size(), rules().careerChoices));
    }
}

Outcome<Game::Event> Game::choose(const std::string& id) {
    if (status_ != Status::Choosing)
        return Outcome<Event>::refused(Message::tr("there is nothing to choose until the round is over"));
    Outcome<Event> outcome;
    if (id != Input::kNoChoice) {
        if (std::ranges::count(choices_, id) == 0)
            return Outcome<Event>::refused(Message::tr("%1 is not on offer: choose one of %2, none")
                                               .arg(inQuotes(id))
                                               .arg(joined(choices_)));
        snake_ = catalogue_.decorate(std::move(snake_), id);
        traits_ = Traits::of(*snake_, rules());
        outcome.events.push_back({Event::Kind::Decorated, body_.head()});
    }
    choices_.clear();
    ++round_;
    offers_ = 0;
    status_ = Status::Playing;
    return outcome;
}

Catalogue::SnakePointer Game::preview(std::string_view decorationId) const {
    Catalogue::SnakePointer twin;
    for (const Layer& layer : snake_->layers())
        twin = twin ? catalogue_.decorate(std::move(twin), layer.label.id) : catalogue_.hatch(layer.label.id);
    return catalogue_.decorate(std::move(twin), decorationId);
}

Result Game::result() const {
    Result result{{"status", wordFor(status_)},
                  {"score", score_.text()},
                  {"multiplier", traits_.multiplier.text()},
                  {"round", round_},
                  {"length", body_.length()},
                  {"head_x", body_.head().x},
                  {"head_y", body_.head().y},
                  {"time_ms", elapsed_ / std::chrono::milliseconds(1)}};
    if (loss_)
        result["reason"] = wordFor(*loss_);
    return result;
}

} // namespace jobhunt::snake
