#pragma once

#include "core/snake/arena/game.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/drawing/spine.h"
#include "ui/snake/texts/multiplier_texts.h"

#include <optional>

namespace jobhunt::ui {

/// Under this share of her stamina she is warned.
inline constexpr double kLowStamina = 0.3;

/// Whether a chain is so long that all cards of one id share a badge.
inline bool joinsBadges(const snake::Cv& cv) {
    return cv.placesTaken() > 7;
}

/// Her job on the ladder, from 1 to 5. It is 0 in any other game.
int jobIn(const snake::Game& game);
inline SnakeLook lookIn(const snake::Game& game, const std::string& species) {
    return SnakeLook::of(species, jobIn(game));
}

/// The snake as she is drawn, in units of squares.
///
/// Her badges glide with her head. Her markings belong to the squares: they come out behind the head and
/// dwindle at the tail, and in between look the same in every frame, so a long snake costs no more to repaint
/// than a short one.
struct SnakeDrawing {
    Spine spine;
    SnakeLook look;
    std::vector<LayerGroup> badges{};
    QPointF gaze{1, 0};
    Face::Mood mood = Face::Mood::Keen;
    std::optional<double> lowStamina{}; ///< How much of the last reserve is left, from 1 to 0.

    int firing = -1; ///< The index of the badge that is lit just now, if any.

    void wearBadgesOf(const snake::Player& player);
    void showStamina(double share);

    /// Her squares from the `first` to the `last`, counted from the head.
    void paintBody(QPainter& painter, int first, int last) const;
    /// With her badges.
    void paintHead(QPainter& painter) const;

    /// Whether she narrows in a square whose middle is so far from the tip of her tail.
    [[nodiscard]] static bool tapers(double toTail);

    /// All that can look different as the step goes on.
    [[nodiscard]] std::vector<QRectF> movingParts() const;

private:
    /// None if she is too short to carry it.
    [[nodiscard]] std::optional<QRectF> badgeArea(std::size_t index) const;
    [[nodiscard]] double halfWidthAt(double offset) const;
    void paintStretch(QPainter& painter, int first, int last) const;
    void paintMarking(QPainter& painter, int index) const;
    void paintStaminaRing(QPainter& painter, QPointF head, double share) const;
};

} // namespace jobhunt::ui
