#include "ui/snake/solo/chain_rows.h"

#include "ui/snake/drawing/portrait.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"

#include <QObject>

namespace jobhunt::ui {
namespace {

/// A species, a full CV and a twist.
constexpr std::size_t kMostSingleRows = 8;

} // namespace

const snake::Cv& cvOnShow(const snake::Game& game) {
    const std::vector<snake::Catch>& catches = game.player().catches();
    return game.status() == snake::Status::Choosing && !catches.empty() ? catches.back().cv : game.cv();
}

std::vector<ChainRow> chainRowsOf(const snake::Game& game) {
    const snake::Cv& cv = cvOnShow(game);
    const std::vector<snake::Layer> layers = cv.build(game.catalogue())->layers();
    const bool together = layers.size() > kMostSingleRows && !game.cvIsEditable();
    std::vector<ChainRow> rows{{faceOf(SnakeLook::of(cv.species)),
                                nameOf(layers.front().label),
                                stepOf(layers.front()),
                                {},
                                {cv.serialAt(0)}}};
    for (int index = 1; index < std::ssize(layers); ++index) {
        const snake::Layer& layer = layers[index];
        const auto twin = std::ranges::find_if(rows, [&](const ChainRow& row) {
            return row.name == nameOf(layer.label) && row.step.startsWith(stepOf(layer));
        });
        if (together && twin != rows.end() && layer.operation == snake::Operation::Times) {
            twin->serials.push_back(cv.serialAt(index));
            twin->step = stepOf(layer) + raised(std::ssize(twin->serials));
            twin->picture = badgeOf(layer.label, static_cast<int>(twin->serials.size()));
        } else {
            rows.push_back({badgeOf(layer.label),
                            nameOf(layer.label),
                            layer.total == layers[index - 1].total ? QString() : stepOf(layer),
                            index <= cv.size() ? decorationText(game.catalogue(), layer.label.id).sentences()
                                               : descriptionOf(layer.label),
                            {cv.serialAt(index)}});
        }
    }
    return rows;
}

QString progressOf(const ChainRow& row, const snake::Game& game) {
    const int place = game.cv().placeOf(row.serials.back());
    if (place == 0 || game.status() != snake::Status::Playing)
        return {};
    if (game.catalogue().isUsedUp(game.cv().cards[place - 1]))
        return QObject::tr("Used");
    const snake::Snake* card = &game.snake();
    for (int outside = snake::Moment::placeOf(*card); outside > place; --outside)
        card = card->inside();
    try {
        if (const auto words =
                askSafely(*card, [&](const snake::Snake& asked) { return asked.progress(game.facts()); }))
            return translated(*words);
    } catch (const Error& error) {
        return sentence(error.message());
    }
    return card->uses() > 0 ? QObject::tr("Ready") : QString();
}

} // namespace jobhunt::ui
