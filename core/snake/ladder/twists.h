#pragma once

#include "core/snake/catalogue.h"

#include <span>

namespace jobhunt::snake {

/// What makes an interview different. It is a decorator that wraps her for that round alone, outside her CV,
/// and whatever of it is not about her.
struct Twist {
    CardMaker wrap = nullptr;
    int sight = 0;        ///< How many squares from her head the player can see; 0 for all.
    bool inOrder = false; ///< Offers count only in the order in which they appeared.

    /// The twist on a snake with usual traits.
    [[nodiscard]] SnakePointer sample() const;
    [[nodiscard]] Label label() const { return sample()->label(); }

    /// Records name them by id, so a released one never changes.
    static std::span<const Twist> all();
    /// Throws Error.
    static const Twist& withId(std::string_view id);
};

} // namespace jobhunt::snake
