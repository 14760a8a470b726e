#include "core/snake/collisions.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

/// Whether her body, less her new head, lies there after the step.
bool stillCovers(const Stride& stride, Position square) {
    return stride.body && (stride.tailStays ? stride.body->covers(square) : stride.body->blocks(square));
}

std::optional<Loss> collisionOf(const Stride& own, const Floor& floor, const std::vector<Stride>& all) {
    if (!own.body)
        return std::nullopt;
    if (floor.blocks(own.to))
        return floor.size().contains(own.to) ? Loss::Desk : Loss::Border;
    if (stillCovers(own, own.to))
        return Loss::Self;
    const auto meets = [&](const Stride& other) {
        // Two that swap squares have met head on too, however short they are.
        return &other != &own && other.body &&
               (other.to == own.to || (other.to == own.body->head() && own.to == other.body->head()));
    };
    if (std::ranges::any_of(all, meets))
        return Loss::HeadOn;
    if (std::ranges::any_of(all, [&](const Stride& other) { return stillCovers(other, own.to); }))
        return Loss::Rival;
    return std::nullopt;
}

} // namespace

std::vector<std::optional<Loss>> collisionsOf(const Floor& floor, const std::vector<Stride>& strides) {
    std::vector<std::optional<Loss>> crashes(strides.size());
    std::ranges::transform(strides, crashes.begin(),
                           [&](const Stride& own) { return collisionOf(own, floor, strides); });
    return crashes;
}

} // namespace jobhunt::snake
