#include "ui/snake/cv/cv_tiles.h"

#include "ui/snake/drawing/portrait.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/snake_texts.h"

namespace jobhunt::ui {
namespace {

QString totalOf(const snake::Game& game, const snake::Cv& cv) {
    const std::optional<snake::Multiplier> total = multiplierOf(game, cv);
    return total ? times(*total) : "?";
}

} // namespace

std::optional<snake::Multiplier> multiplierOf(const snake::Game& game, const snake::Cv& cv) {
    try {
        return cv.build(game.catalogue())->multiplier();
    } catch (const Error&) {
        return std::nullopt; // The card's own text says why.
    }
}

std::vector<CvTile::Content> tilesOf(const snake::Game& game, const snake::Cv& cv,
                                     std::optional<int> newPlace) {
    const CardText species = speciesText(game.catalogue(), cv.species);
    std::vector<CvTile::Content> tiles{
        {portraitOf(SnakeLook::of(cv.species), 3), species.name, {}, species.factor, species.sentences()}};
    snake::Cv inside{cv.species};
    for (const snake::Cv::Card& card : cv.cards) {
        const CardText text = decorationText(game, inside, card.id);
        inside.cards.push_back(card);
        CvTile::Content tile{.picture = badgeOf(game.catalogue().sample(card.id)->label()),
                             .name = text.name,
                             .step = text.factor,
                             .total = totalOf(game, inside),
                             .about = text.sentences(),
                             .isNew = newPlace == inside.size() - 1,
                             .spent = game.catalogue().isUsedUp(card.id, card.timesActed)};
        if (tile.spent)
            tile.step += ", " + QObject::tr("used");
        if (cv.size() > game.rules().cvSize) {
            tile.key = QString::number(inside.size());
            const snake::Cv without = cv.after(Input::drop(inside.size()));
            tile.remark = QObject::tr("Without: %1").arg(totalOf(game, without));
            tile.remarkWarns = multiplierOf(game, without) < game.traits().multiplier;
        } else if (tile.isNew) {
            tile.remark = QObject::tr("New");
        }
        tiles.push_back(tile);
    }
    return tiles;
}

} // namespace jobhunt::ui
