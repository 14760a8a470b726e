#pragma once

#include "core/words.h"

#include <array>
#include <cstdint>

namespace jobhunt::snake {

/// `Dropped` stands for every kind that a card brings: see CardItem.
enum class ItemKind : std::uint8_t { Offer, Food, Dream, Scam, Dropped };

inline constexpr std::array kItemKinds{ItemKind::Offer, ItemKind::Food, ItemKind::Dream, ItemKind::Scam,
                                       ItemKind::Dropped};

/// An offer pays, makes her grow, and counts toward the round.
constexpr bool isOffer(ItemKind kind) {
    return kind == ItemKind::Offer || kind == ItemKind::Dream;
}

/// Every game has the common kinds, and begins with one of each.
constexpr bool isCommon(ItemKind kind) {
    return kind == ItemKind::Offer || kind == ItemKind::Food;
}

/// In JSON, and the name of its art.
constexpr std::string_view wordOf(ItemKind kind) {
    switch (kind) {
    case ItemKind::Offer: return "offer";
    case ItemKind::Food: return "food";
    case ItemKind::Dream: return "dream";
    case ItemKind::Scam: return "scam";
    case ItemKind::Dropped: return "dropped";
    }
    return {};
}

} // namespace jobhunt::snake
