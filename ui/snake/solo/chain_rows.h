#pragma once

#include "core/snake/classic/game.h"
#include "ui/look/art.h"

namespace jobhunt::ui {

/// What the chain panel shows of one layer, or of all the cards of one id in a long chain.
struct ChainRow {
    Picture picture;
    QString name;
    QString step;            ///< "x2"
    QString rule;            ///< In words. Empty if the step says it all.
    std::vector<int> layers; ///< Indices in Snake::layers().
    std::shared_ptr<const snake::Snake>
        card{}; ///< A sample, which says its progress. Null unless it is in her CV.
    QString progress{};
    QString earned{};
    bool acted = false; ///< For the last offer, or since.
};

/// From the species outward.
std::vector<ChainRow> chainRowsOf(const snake::Game& game);

/// "2 more offers", "Ready", "Used"; or empty.
QString progressOf(const ChainRow& row, const snake::Game& game);

} // namespace jobhunt::ui
