#include "ui/snake/cv/cv_tiles.h"

#include "ui/snake/drawing/portrait.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/pay_texts.h"
#include "ui/snake/texts/snake_texts.h"

namespace jobhunt::ui {
namespace {

QString multiplierOf(const snake::Game& game, const snake::Cv& cv) {
    try {
        return times(cv.build(game.catalogue())->multiplier());
    } catch (const Error&) {
        return "?"; // The card's own text says why.
    }
}

} // namespace

std::vector<CvTile::Content> tilesOf(const snake::Game& game, const snake::Cv& cv,
                                     std::optional<int> newPlace) {
    const CardText species = speciesText(game.catalogue(), cv.species);
    std::vector<CvTile::Content> tiles{
        {faceOf(SnakeLook::of(cv.species)), species.name, {}, species.factor, species.sentences()}};
    snake::Cv inside{cv.species};
    for (const snake::Cv::Card& card : cv.cards) {
        const CardText text = decorationText(game, inside, card);
        inside.cards.push_back(card);
        CvTile::Content tile{.picture = badgeOf(game.catalogue().sample(card.id)->label()),
                             .name = text.name,
                             .step = text.factor,
                             .total = multiplierOf(game, inside),
                             .about = text.sentences(),
                             .isNew = newPlace == inside.size() - 1,
                             .spent = game.catalogue().isUsedUp(card)};
        if (tile.spent)
            tile.step += ", " + QObject::tr("used");
        if (game.cvIsEditable() && cv.size() > game.places()) {
            tile.key = QString::number(inside.size());
            const CvChange without = CvChange::of(game, game.player(), cv.after(Input::drop(inside.size())));
            tile.remark = QObject::tr("Without: %1").arg(without.points.isEmpty() ? "?" : without.points);
            tile.remarkTone = without.tone;
            if (tile.isNew)
                tile.name = QObject::tr("New") + ": " + tile.name;
        } else if (tile.isNew) {
            tile.remark = QObject::tr("New");
        }
        tiles.push_back(tile);
    }
    return tiles;
}

} // namespace jobhunt::ui
