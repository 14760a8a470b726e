#pragma once

#include "core/grid.h"
#include "core/words.h"

#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace jobhunt {

enum class DoorMark : std::uint8_t { None, Open, Walled };

constexpr std::string_view wordOf(DoorMark value) {
    switch (value) {
    case DoorMark::None: return "none";
    case DoorMark::Open: return "open";
    case DoorMark::Walled: return "walled";
    }
    return {};
}

/// One thing that a player does. Every game is its options, its seed, and a list of these.
struct Input {
    /// The first four are in the order of Direction.
    enum class Action : std::uint8_t {
        Up,
        Down,
        Left,
        Right,
        Straight,
        Break,
        Undo,
        Hint,
        Choose,
        Reorder,
        Drop,
        Together, ///< A step of several snakes, with a move for each person.
        AllSeats, ///< The same as a record holds it, with the computers' moves too. No command spells it.
        Redo,
        Mark,    ///< The player's note on a door.
        Buy,     ///< Spends a favour on a card of the hand, and leaves the choice open.
        NewHand, ///< Spends a favour on another hand.
        StayOn   ///< Goes on from a game that is won.
    };

    static constexpr std::string_view kNoChoice = "none";

    Action action = Action::Straight;
    std::string choice{}; ///< With Choose and Buy: a decoration's id, or kNoChoice.
    // Places in the CV, counted from 1 at the innermost.
    std::optional<int> from{};   ///< With Reorder and Drop.
    std::optional<int> to{};     ///< With Reorder; and with a choice, unless it goes outermost.
    std::vector<Action> moves{}; ///< With Together and AllSeats: directions, or Straight.
    Position door{};             ///< With Mark.
    DoorMark mark = DoorMark::None;

    static Input move(Direction direction) { return {static_cast<Action>(direction)}; }
    static Input choose(std::string_view id, std::optional<int> at = {}) {
        return {Action::Choose, std::string(id), {}, at};
    }
    /// The same choice, paid for with a favour.
    [[nodiscard]] Input bought() const { return {Action::Buy, choice, {}, to}; }
    static Input reorder(int from, int to) { return {Action::Reorder, {}, from, to}; }
    static Input drop(int place) { return {Action::Drop, {}, place}; }

    static Input marking(Position door, DoorMark mark) {
        return {.action = Action::Mark, .door = door, .mark = mark};
    }
    /// One person's move is a plain one.
    static Input together(std::vector<Action> moves) {
        return moves.size() == 1 ? Input{moves.front()}
                                 : Input{.action = Action::Together, .moves = std::move(moves)};
    }

    /// Reads a console command, in any letter case.
    static std::optional<Input> fromCommand(std::string_view command);
    /// Reads several, one after the other. Empty unless all of the line is commands.
    static std::vector<Input> fromCommands(std::string_view line);
    /// The shortest console command.
    [[nodiscard]] std::string command() const;

    [[nodiscard]] std::optional<Direction> direction() const {
        return action <= Action::Right ? std::optional(static_cast<Direction>(action)) : std::nullopt;
    }

    [[nodiscard]] bool takesCard() const { return action == Action::Choose || action == Action::Buy; }
    [[nodiscard]] bool isAboutCv() const { return action >= Action::Choose && action <= Action::Drop; }
    [[nodiscard]] bool isStep() const {
        return action <= Action::Straight || action == Action::Together || action == Action::AllSeats;
    }

    bool operator==(const Input&) const = default;
};

/// A game's inputs in the form that a record stores: a letter each, a change to the CV in square
/// brackets, and a step of several snakes in round ones.
class InputLog {
public:
    /// Reads one input at a time, so that a long log is never held twice.
    class Iterator {
    public:
        using value_type = Input;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const InputLog& log, std::size_t offset) : log_(&log), offset_(offset) {}

        Input operator*() const {
            std::size_t offset = offset_;
            return log_->read(offset);
        }
        Iterator& operator++();
        Iterator operator++(int) { return std::exchange(*this, std::ranges::next(*this)); }

        bool operator==(const Iterator&) const = default;

    private:
        const InputLog* log_ = nullptr;
        std::size_t offset_ = 0;
    };

    InputLog() = default;
    /// Throws Error if `text` is not such a list.
    explicit InputLog(std::string text);

    void append(const Input& input);
    /// Forgets the inputs from this offset in text() on.
    void cutAt(std::size_t offset);
    /// Makes room for so many characters and more to come, so that a long text is not moved as it grows.
    void reserve(std::size_t size) { ownText().reserve(2 * size); }
    [[nodiscard]] bool contains(const Input& input) const;

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] const std::string& text() const;

    [[nodiscard]] Iterator begin() const { return {*this, 0}; }
    [[nodiscard]] Iterator end() const { return {*this, text().size()}; }

    /// The input at `offset` in text(), which is moved on to the next.
    Input read(std::size_t& offset) const;

    bool operator==(const InputLog& other) const { return text_ == other.text_ || text() == other.text(); }

private:
    /// The text, for this log alone to change.
    std::string& ownText();

    std::shared_ptr<std::string> text_; ///< Copies share it until one of them changes. May be null if empty.
    int count_ = 0;
};

} // namespace jobhunt
