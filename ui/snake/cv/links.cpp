#include "ui/snake/cv/links.h"

#include "core/snake/cards/payslip.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/drawing/snake_drawing.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"

#include <ranges>

namespace jobhunt::ui {

namespace {

/// "2 more offers", "Ready" or "Used"; or empty.
QString progressOf(const snake::Game& game, const snake::Player& player, int place) {
    if (game.catalogue().isUsedUp(player.cv().cards[place - 1]))
        return QObject::tr("Used");
    const snake::Snake* card = &player.snake();
    while (snake::Moment::placeOf(*card) > place)
        card = card->inside();
    if (const auto words =
            askSafely(*card, [&](const snake::Snake& asked) { return asked.progress(game.facts()); }))
        return translated(*words);
    return card->uses() > 0 ? QObject::tr("Ready") : QString();
}

QString earningsOf(const snake::Game& game, const snake::Player& player, const std::vector<int>& places) {
    snake::Cv without = player.cv();
    for (const int place : std::views::reverse(places))
        without = without.withoutLink(place);
    const snake::Score earned =
        player.earnedInRound() - forecast(game.catalogue(), without, player.catches());
    return earned > snake::Score() ? shortened(earned.text()) : QString();
}

} // namespace

std::vector<Link> linksOf(const snake::Game& game, const snake::Cv& cv, bool joining) {
    const snake::Catalogue& catalogue = game.catalogue();
    const CardText species = speciesText(catalogue, cv.species);
    std::vector<Link> links{{portraitOf(lookIn(game, cv.species)), species.name, species.factor,
                             species.factor, species.sentences()}};
    std::vector<snake::Layer> layers;
    try {
        layers = cv.build(catalogue)->layers();
    } catch (const Error&) {
        layers.clear(); // A card fails in this order, so the links have no figures. The forecast says why.
    }

    std::map<std::string, std::size_t> linkOfId;
    for (int place = 1; place <= cv.size(); ++place) {
        const std::string& id = cv.cards[place - 1].id;
        const snake::Label label = catalogue.sample(id)->label();
        const int level = cv.cards[place - 1].level;
        if (!joining ? level == 1 : linkOfId.try_emplace(id, links.size()).second)
            links.push_back({{}, nameOf(label), {}, {}, decorationText(catalogue, id).sentences()});
        Link& link = joining ? links[linkOfId.at(id)] : links.back();
        link.places.push_back(place);
        const auto count = static_cast<int>(link.places.size());
        link.picture = badgeOf(label, count);
        link.name = withLevel(nameOf(label), level);
        if (level == 2 && !link.rule.isEmpty())
            link.rule = QObject::tr("Each level: %1").arg(link.rule);
        link.step = layers.empty() ? "?"
                                   : stepOf(std::span(layers).subspan(place - level + 1, level)) +
                                         (count > level ? raised(count) : QString());
        link.total = layers.empty() ? "?" : 'x' + compact(layers[place].total.text());
    }
    if (cv.twist && !layers.empty())
        links.push_back({badgeOf(layers.back().label),
                         nameOf(layers.back().label),
                         {},
                         {},
                         descriptionOf(layers.back().label)});
    return links;
}

std::vector<Link> linksAtWork(const snake::Game& game, const snake::Player& player) {
    std::vector<Link> links = linksOf(game, player.cv(), joinsBadges(player.cv()));
    for (Link& link : links) {
        try {
            if (!link.places.empty() && game.status() == snake::Status::Playing && player.seat() == 0)
                link.remark = progressOf(game, player, link.places.back());
            if (!link.places.empty() && !player.catches().empty())
                link.earned = earningsOf(game, player, link.places);
        } catch (const Error& error) {
            link.remark = sentence(error.message());
        }
    }
    return links;
}

} // namespace jobhunt::ui
