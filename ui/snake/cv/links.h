#pragma once

#include "core/snake/arena/game.h"
#include "ui/look/pixels.h"

#include <QObject>

namespace jobhunt::ui {

/// What is shown of one object of a chain: of the species, a card or a twist.
struct Link {
    Picture picture;
    QString name;
    QString step;  ///< "x2"
    QString total; ///< The multiplier with all that it wraps.
    QString rule;
    QString remark{}; ///< How near it is to acting.
    QString earned{}; ///< What the round would have paid less without it.
    std::vector<int>
        places{}; ///< In the chain, from 1: one for each level, or for each equal card of a long chain.

    [[nodiscard]] QString inWords() const {
        const QString worth =
            earned.isEmpty() ? "" : QObject::tr("Without it, this round pays %1 less.").arg(earned);
        return (name + ' ' + step + ". " + rule + ' ' + remark + (remark.isEmpty() ? " " : ". ") + worth)
            .simplified();
    }
};

/// From the species outward. With `joining`, cards of one id are one link, as the badges on her body are.
std::vector<Link> linksOf(const snake::Game& game, const snake::Cv& cv, bool joining = false);
/// A snake's links in this round, with their remarks. A card has earned what the round would have paid less
/// without it, which is also how the forecast judges a card.
std::vector<Link> linksAtWork(const snake::Game& game, const snake::Player& player);

} // namespace jobhunt::ui
