#pragma once

#include "core/history.h"
#include "core/record.h"
#include "core/stop.h"

#include <concepts>
#include <functional>
#include <memory>
#include <variant>

namespace jobhunt {

/// A game and its record. Every input of the window, the console, the bots and the tests goes through play().
class Session {
public:
    virtual ~Session() = default;

    /// Applies an input and records it, or changes nothing and says why.
    Refusal play(const Input& given) {
        const Input input = completed(given);
        if (Refusal refusal = apply(input))
            return refusal;
        record_.inputs.append(input);
        if (input.action == Input::Action::Hint || input.action == Input::Action::Undo)
            record_.assisted = true;
        return std::nullopt;
    }

    /// Is told of each input, after it has been played.
    using Watcher = std::function<void(const Session&, const Input&)>;
    /// Plays all the inputs of the record that it was started from. See resumeSession().
    void playThrough(const Record& record, const StopToken& stop, const Watcher& watcher = {});

    /// The player could have tried this game before, so it is not ranked.
    void noteRetried() { record_.retried = true; }

    /// The game so far, with its result.
    [[nodiscard]] Record record() const {
        Record record = record_;
        record.result = result();
        return record;
    }

    [[nodiscard]] const Options& options() const { return record_.options; }
    [[nodiscard]] const std::vector<std::string>& names() const { return record_.names; }
    [[nodiscard]] const std::string& day() const { return record_.day; }
    [[nodiscard]] int inputCount() const { return record_.inputs.count(); }
    [[nodiscard]] bool assisted() const { return record_.assisted; }
    [[nodiscard]] bool typed() const { return record_.typed; }
    [[nodiscard]] bool hasCode() const { return record_.hasCode(); }
    [[nodiscard]] bool ranked() const { return record_.ranked(); }
    [[nodiscard]] bool inProgress() const { return inputCount() > 0 && (!over() || canStayOn()); }

    [[nodiscard]] virtual bool over() const = 0;
    /// Whether the game is won, and can go on all the same.
    [[nodiscard]] virtual bool canStayOn() const = 0;
    [[nodiscard]] bool canUndo() const { return undoDepth() > 0; }
    /// How many turns undo could take back.
    [[nodiscard]] virtual int undoDepth() const { return 0; }
    [[nodiscard]] virtual bool canRedo() const { return false; }
    [[nodiscard]] virtual Result result() const = 0;

protected:
    explicit Session(const Record& record) : record_(record.rewound()) {
        record_.inputs.reserve(record.inputs.text().size());
    }

private:
    /// With whatever the record must hold beside it, such as the moves of computers in the same step.
    [[nodiscard]] virtual Input completed(const Input& input) const { return input; }
    virtual Refusal apply(const Input& input) = 0; ///< SessionOf, below, hands it to the game's apply().

    Record record_;
};

/// A game that can be taken back: undo returns to the last state in which a person was to move.
template <class Game>
concept TurnBased = std::copyable<Game> && requires(const Game& game) {
    { game.awaitsPerson() } -> std::same_as<bool>;
};

template <class Game>
concept Redoable = TurnBased<Game> && Game::kHasRedo;

/// The Session of one kind of game. It adds what the games have in common: hints and undo.
template <class Game>
class SessionOf final : public Session {
public:
    using Events = std::vector<typename Game::Event>;

    SessionOf(const Record& record, std::unique_ptr<Game> game)
        : Session(record), game_(std::move(game)),
          history_(TurnBased<Game> ? record.inputs.text().size() : 0) {}

    [[nodiscard]] const Game& game() const { return *game_; }
    /// What the last accepted input caused. Empty after a hint or an undo.
    [[nodiscard]] const Events& events() const { return events_; }

    [[nodiscard]] bool over() const override { return game_->over(); }
    [[nodiscard]] bool canStayOn() const override {
        if constexpr (TurnBased<Game>)
            return false;
        else
            return game_->canStayOn();
    }
    [[nodiscard]] int undoDepth() const override { return history_.depth(); }
    [[nodiscard]] bool canRedo() const override { return Redoable<Game> && history_.canRedo(); }
    [[nodiscard]] Result result() const override { return game_->result(); }

private:
    [[nodiscard]] Input completed(const Input& input) const override {
        if constexpr (requires { game_->completed(input); })
            return game_->completed(input);
        else
            return input;
    }

    Refusal apply(const Input& input) override {
        if (input.action == Input::Action::Undo)
            return undo();
        if (input.action == Input::Action::Redo && Redoable<Game>)
            return redo();
        if (game_->over() && (TurnBased<Game> || input.action != Input::Action::StayOn))
            return Message::tr("the game is over");
        if (input.action == Input::Action::Hint) {
            events_.clear();
            return std::nullopt;
        }
        if constexpr (TurnBased<Game>) {
            std::optional<Game> before = game_->awaitsPerson() ? std::optional(*game_) : std::nullopt;
            if (Refusal refusal = applyToGame(input))
                return refusal;
            if (before)
                history_.beginTurn(std::move(*before));
            history_.add(input);
            return std::nullopt;
        } else {
            return applyToGame(input);
        }
    }

    Refusal applyToGame(const Input& input) {
        auto outcome = game_->apply(input);
        if (!outcome.refusal)
            events_ = std::move(outcome.events);
        return outcome.refusal;
    }

    Refusal undo() {
        if (!TurnBased<Game>)
            return Message::tr("this game has no undo");
        if (!canUndo())
            return Message::tr("there is nothing to undo");
        if constexpr (TurnBased<Game>)
            *game_ = history_.undo();
        events_.clear();
        return std::nullopt;
    }

    Refusal redo() {
        if (!canRedo())
            return Message::tr("there is nothing to redo");
        if constexpr (Redoable<Game>)
            history_.redo(*game_);
        events_.clear();
        return std::nullopt;
    }

    std::unique_ptr<Game> game_;
    Events events_;
    /// Empty unless the game is turn-based. Any other may be abstract, and so cannot be kept.
    History<std::conditional_t<TurnBased<Game>, Game, std::monostate>> history_;
};

/// For code that knows which game a session holds.
template <class Game>
const Game& gameOf(const Session& session) {
    if constexpr (requires { typename Game::Engine; }) // one of several classes with a common base
        return dynamic_cast<const Game&>(
            dynamic_cast<const SessionOf<typename Game::Engine>&>(session).game());
    else
        return dynamic_cast<const SessionOf<Game>&>(session).game();
}

template <class Game>
const std::vector<typename Game::Event>& eventsOf(const Session& session) {
    return dynamic_cast<const SessionOf<Game>&>(session).events();
}

} // namespace jobhunt
