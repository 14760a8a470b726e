#pragma once

#include "core/grid.h"
#include "core/options.h"
#include "ui/settings/key.h"

#include <QStringList>

namespace jobhunt::ui {

/// The direction keys of several people at one keyboard: by default the arrows, WASD, IJKL and the keypad.
class SeatKeys {
public:
    struct Use {
        int seat;
        Direction direction;

        bool operator==(const Use&) const = default;
    };

    SeatKeys();
    /// The defaults, unless all of it can be read.
    static SeatKeys fromSetting(const QString& text);
    [[nodiscard]] QString toSetting() const;

    [[nodiscard]] std::optional<Use> useOf(const Key& key) const;
    /// The seat whose key this is. The rest of the keypad lies under the hand of a seat that steers there,
    /// and counts as hers too.
    [[nodiscard]] std::optional<int> ownerOf(const QKeyEvent& event) const;
    /// What the key is already used for, if anything; and then nothing changes.
    std::optional<Use> bind(Use use, const Key& key);
    void exchange(Use first, Use second) { std::swap(keys_[indexOf(first)], keys_[indexOf(second)]); }

    [[nodiscard]] QString nameOf(Use use) const { return keys_[indexOf(use)].name(); }
    /// Up, left, down and right, as in "W A S D".
    [[nodiscard]] QString namesOf(int seat) const;

private:
    static std::size_t indexOf(Use use) {
        return use.seat * kDirections.size() + static_cast<std::size_t>(use.direction);
    }

    std::vector<Key> keys_;
};

/// Who sits at the keyboard and the pads in a match.
struct Seating {
    SeatKeys keys;
    std::vector<int> people{}; ///< Their seats, in order.
    int pads = 0;

    /// Pads go to the people in order. Where there are too few, the first people keep to the keyboard.
    [[nodiscard]] std::optional<int> seatOfPad(int pad) const;
    /// The seat whose key or pad was pressed.
    [[nodiscard]] std::optional<int> ownerOf(const QKeyEvent& press) const;
    /// The seat that a press steers, and where to.
    [[nodiscard]] std::optional<SeatKeys::Use> steeringOf(const QKeyEvent& press) const;
};

} // namespace jobhunt::ui
