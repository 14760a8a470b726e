#pragma once

#include "core/snake/rules.h"

#include <QStringList>

// How snakes, decorations and their numbers are put into words. All of it is worked out from labels and
// traits, so a new catalogue row needs no text of its own.
namespace jobhunt::ui {

/// Translated if there is a translation, and in English otherwise.
QString nameOf(const snake::Label& label);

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

/// A line for each trait that differs, the multiplier aside.
QStringList changesBetween(const snake::Traits& before, const snake::Traits& after);

} // namespace jobhunt::ui
