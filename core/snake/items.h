#pragma once

#include "core/random.h"
#include "core/snake/body.h"
#include "core/snake/floor.h"
#include "core/snake/item_kinds.h"

#include <cstdint>
#include <functional>
#include <limits>

namespace jobhunt::snake {

struct Item {
    ItemKind kind = ItemKind::Offer;
    Position at;
    Time left{};
    Time lifetime{};
    int id = 0; ///< Counts up, so an older item has a lower one.
    Time age{}; ///< How long it has been on the board, which renewing it does not change.

    bool operator==(const Item&) const = default;
};

/// Rows plus columns from her head; 0 where she lies.
Grid<int> stepsOnOpenBoard(Size board, const Body& body);

/// The items on the board, and the wait for the next of each kind.
class Items {
public:
    /// What the placing of an item depends on.
    struct Situation {
        const Rules& rules;
        const Floor& floor;
        int round;
        Percent offerTime;
        Time step;
        /// How far each square is from her head; 0 where an item could not be reached, or she lies.
        std::function<Grid<int>()> stepsTo;
        bool foodComes = true;
        bool offersQueue = false; ///< One more than usual is on the board, and they come without a wait.
    };

    /// The same for one snake on the open board.
    struct Surroundings {
        const Rules& rules;
        const Traits& traits;
        const Body& body;
        Time step;
    };

    /// The first call of placeDue() places an offer and a food.
    explicit Items(std::uint32_t seed);
    /// Begins with these items instead.
    Items(std::uint32_t seed, std::vector<Item> items);

    [[nodiscard]] const std::vector<Item>& all() const { return items_; }

    [[nodiscard]] std::optional<Item> at(Position square) const;

    std::optional<ItemKind> take(Position square);
    /// True if a plain offer has run out of time.
    bool age(Time passed);
    /// Takes them all away, and begins as a new game does.
    void clear();
    void placeDue(const Situation& now);
    void placeDue(const Surroundings& now);
    void move(Position from, Position to);
    /// One more, whether or not it is due, at most `reach` steps from her head. False if it finds no square.
    bool place(ItemKind kind, const Situation& now, int reach = std::numeric_limits<int>::max());
    /// Gives the offers their time back. False if there are none.
    bool renewOffers();

private:
    std::vector<Item> items_;
    int lastId_ = 0;
    std::map<ItemKind, std::optional<Time>> waits_; ///< None while the kind is complete.
    std::map<std::uint32_t, Random> streams_;
};

} // namespace jobhunt::snake
