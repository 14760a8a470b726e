#pragma once

#include "core/snake/layer.h"

#include <QStringList>

#include <span>

// How multipliers, and the working behind them, are put into words.
namespace jobhunt::ui {

/// Translated if there is a translation, and in English otherwise.
QString nameOf(const snake::Label& label);
QString descriptionOf(const snake::Label& label);

/// "¹²" for 12.
QString raised(qsizetype exponent);
/// "x2.25", shortened if it is long.
QString times(const snake::Multiplier& multiplier);
/// As a person says it, rounded to the nearest: "2.25", "12 400", "4.72 billion". Powers of ten come only
/// when the words run out.
QString shortened(const std::string& decimal);
/// The same for a narrow place, with powers of ten in place of words: "4.7·10⁹".
QString compact(const std::string& decimal);
/// Fills in %1 and %2. Both get every digit if rounding would make a missed `aim` look met.
QString outOf(const QString& pattern, const snake::Score& earned, const snake::Score& aim);
/// What a card does to the multiplier inside it: "x2", "+3" or "→ x100".
QString stepOf(const snake::Layer& layer);

/// The same for all the levels of a card, from the innermost.
QString stepOf(std::span<const snake::Layer> levels);
/// "Referral, level 2"; or the plain name at level 1.
QString withLevel(const QString& name, int level);

/// The layers of one id, taken together.
struct LayerGroup {
    snake::Label label;
    int count = 0;
    snake::Multiplier factor; ///< Of the first of them.
};
/// In the order of their first appearance.
std::vector<LayerGroup> grouped(const std::vector<snake::Layer>& layers);

/// A multiplier's working.
struct MultiplierText {
    QString line;  ///< "x30 = (Anaconda x2 + Side project 3) · Foreign language x2 · Training certificate x3"
    QString brief; ///< "x30 = (2 + 3) · 2 · 3"
    QString exact; ///< With every digit, a line for each part.

    /// Cards of one id are taken together as a power, such as "x2³", unless their order counts or the caller
    /// wants to `keepOrder`.
    static MultiplierText of(const std::vector<snake::Layer>& layers, bool keepOrder);
};

} // namespace jobhunt::ui
