#pragma once

#include "core/snake/arena/player.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/drawing/spine.h"
#include "ui/snake/texts/multiplier_texts.h"

#include <optional>

namespace jobhunt::ui {

/// Under this share of her stamina she is warned.
inline constexpr double kLowStamina = 0.3;

/// The snake as she is drawn, in units of squares.
///
/// Her badges glide with her head. Her markings belong to the squares: they come out behind the head and
/// dwindle at the tail, and in between look the same in every frame, so a long snake costs no more to repaint
/// than a short one.
struct SnakeDrawing {
    Spine spine;
    SnakeLook look;
    std::vector<LayerGroup> badges{};
    int decorations = 0; ///< The more she has, the more of her markings are gilded.
    QPointF gaze{1, 0};
    Face::Mood mood = Face::Mood::Keen;
    std::optional<double> lowStamina{}; ///< How much of the last reserve is left, from 1 to 0.
    std::optional<double> gulp{};       ///< How far down a mouthful has gone, from 0 to 1.

    void wearBadgesOf(const snake::Player& player);
    void showStamina(double share);

    void paint(QPainter& painter) const;
    /// Her squares from the `first` to the `last`, counted from the head.
    void paintBody(QPainter& painter, int first, int last) const;
    /// With her badges.
    void paintHead(QPainter& painter) const;

    /// How many squares from her head on a mouthful may swell.
    [[nodiscard]] int swollenSquares() const { return gulp ? 5 : 0; }
    /// Whether she narrows in a square whose middle is so far from the tip of her tail.
    [[nodiscard]] static bool tapers(double toTail);
    [[nodiscard]] bool isGildedAt(int index) const;
    /// The width of the gold inside her outline.
    [[nodiscard]] double trim() const;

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
