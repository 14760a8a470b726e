#pragma once

#include "core/snake/arena/game.h"
#include "ui/look/art.h"

namespace jobhunt::ui {

/// What the chain panel shows of one layer, or of all the cards of one id in a long chain.
struct ChainRow {
    Picture picture;
    QString name;
    QString step;             ///< "x2"
    QString rule;             ///< In words. Empty if the step says it all.
    std::vector<int> serials; ///< See WornCard::serial.
    QString progress{};
    QString earned{};
    bool acted = false; ///< For the last offer, or since.
};

/// The CV that she plays in. Between two rounds it may be rearranged, so then it is the one of her last
/// catch.
const snake::Cv& cvOnShow(const snake::Game& game);

/// From the species outward.
std::vector<ChainRow> chainRowsOf(const snake::Game& game);

/// "2 more offers", "Ready", "Used"; or empty.
QString progressOf(const ChainRow& row, const snake::Game& game);

} // namespace jobhunt::ui
