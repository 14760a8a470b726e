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

std::vector<ChainRow> chainRowsOf(const snake::Game& game) {
    // Between two rounds her CV may have been rearranged, but her catches have the one that earned them.
    const std::vector<snake::Catch>& catches = game.player().catches();
    const snake::Cv& cv = catches.empty() ? game.cv() : catches.front().cv;
    const std::vector<snake::Layer> layers =
        catches.empty() ? game.snake().layers()
                        : cv.build(game.catalogue(), catches.front().outermost)->layers();
    const bool together = layers.size() > kMostSingleRows && !game.cvIsEditable();
    std::vector<ChainRow> rows{
        {faceOf(SnakeLook::of(cv.species)), nameOf(layers.front().label), stepOf(layers.front()), {}, {0}}};
    for (int index = 1; index < std::ssize(layers); ++index) {
        const snake::Layer& layer = layers[index];
        const auto twin = std::ranges::find(
            rows, layer.label.id, [&](const ChainRow& row) { return layers[row.layers.front()].label.id; });
        if (together && twin != rows.end()) {
            twin->layers.push_back(index);
            twin->name = QString::number(twin->layers.size()) + " × " + nameOf(layer.label);
            twin->picture = badgeOf(layer.label, static_cast<int>(twin->layers.size()));
        } else if (index <= cv.size()) {
            rows.push_back({badgeOf(layer.label),
                            nameOf(layer.label),
                            layer.total == layers[index - 1].total ? QString() : stepOf(layer),
                            decorationText(game.catalogue(), layer.label.id).sentences(),
                            {index},
                            game.catalogue().sample(layer.label.id)});
        } else {
            rows.push_back(
                {badgeOf(layer.label), nameOf(layer.label), {}, descriptionOf(layer.label), {index}});
        }
    }
    return rows;
}

QString progressOf(const ChainRow& row, const snake::Game& game) {
    if (!row.card || game.status() != snake::Status::Playing)
        return {};
    const snake::Cv::Card& card = game.cv().cards[row.layers.back() - 1];
    if (game.catalogue().isUsedUp(card.id, card.timesActed))
        return QObject::tr("Used");
    try {
        if (const std::optional<Message> words = row.card->progress(game.factsOf(game.player())))
            return translated(*words);
    } catch (const Error& error) {
        return sentence(error.message());
    }
    return game.catalogue().uses(card.id) > 0 ? QObject::tr("Ready") : QString();
}

} // namespace jobhunt::ui
