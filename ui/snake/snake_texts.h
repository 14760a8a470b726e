#pragma once

#include "core/snake/game.h"

#include <QStringList>

// How snakes, decorations and their numbers are put into words. All of it is worked out from labels and
// traits, so a new catalogue row needs no text of its own.
namespace jobhunt::ui {

/// Translated if there is a translation, and in English otherwise.
QString nameOf(const snake::Label& label);
QString nameOf(snake::Loss loss);

/// "x2.25", shortened if it is long.
QString times(const snake::Multiplier& multiplier);
QString shortened(const std::string& decimal);

/// The layers of one id, taken together.
struct LayerGroup {
    snake::Label label;
    int count = 0;
    snake::Multiplier factor;
};
/// In the order of their first appearance.
std::vector<LayerGroup> grouped(const std::vector<snake::Layer>& layers);

/// "x12 = Anaconda x2 · Foreign language x2 · Training certificate x3"
QString breakdownOf(const std::vector<snake::Layer>& layers);
/// The same with every digit, a line for each part.
QString exactBreakdownOf(const std::vector<snake::Layer>& layers);

/// What a species or a decoration does, in words.
struct CardText {
    QString name;
    QString factor;      ///< "x1.5"
    QStringList effects; ///< A line for each other trait that it touches.
    QString change{};    ///< In a game: "x2 → x3".
    QString exact{};     ///< In a game: the new multiplier, with every digit.

    /// "Points x1.5"
    [[nodiscard]] QString points() const;
    /// With the points in front, a line each.
    [[nodiscard]] QString details() const;
};
CardText speciesText(const snake::Catalogue& catalogue, const std::string& id);
/// On a snake with the usual traits.
CardText decorationText(const snake::Catalogue& catalogue, const std::string& id);
/// On the snake in play, whose traits may be at their limits.
CardText decorationText(const snake::Game& game, const std::string& id);

} // namespace jobhunt::ui
