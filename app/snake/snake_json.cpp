#include "app/snake/snake_json.h"

#include "core/snake/game.h"
#include "core/snake/match.h"
#include "core/snake/rehearsal.h"

#include <nlohmann/json.hpp>

namespace jobhunt::app {
namespace {

void addWorkplace(Json& json, const snake::Game& game) {
    const auto idOf = [](const snake::Twist* twist) { return twist ? Json(twist->label().id) : Json(); };
    const snake::Itinerary& plan = game.itinerary();
    json["workplace"] = plan.workplace(game.round());
    json["target"] = plan.salary(game.round()).text();
    json["earned"] = game.players().front().earned().text();
    json["twist"] = idOf(game.twist());
    json["interview"] = idOf(plan.interviewTwist(game.round()));
    json["overtime"] = game.overtime();
    json["streak"] = game.players().front().streak();
}

void addCv(Json& json, const snake::Game& game) {
    json["cv"] = Json::array();
    for (const snake::Cv::Card& card : game.cv().cards)
        json["cv"].push_back(
            {{"id", card.id}, {"acted", card.timesActed}, {"spent", isSpent(game.catalogue(), card)}});
}

template <class Squares>
Json listOf(const Squares& squares) {
    Json list = Json::array();
    for (const Position square : squares)
        list.push_back(jsonOf(square));
    return list;
}

std::vector<Position> bodyOf(const snake::Player& player, bool out = false) {
    const auto& squares = player.body().squares();
    return out ? std::vector<Position>() : std::vector(squares.begin(), squares.end());
}

void addPlayer(Json& json, const snake::Player& player) {
    json["snake"] = player.cv().species;
    json["heading"] = Input::move(player.heading()).command();
    json["offers"] = player.offers();
    json["stamina"] = player.stamina();
    json["multiplier"] = player.traits().multiplier.text();
    json["score"] = player.score().text();
    Json& decorations = json["decorations"] = Json::array();
    for (const snake::Cv::Card& card : player.cv().cards)
        decorations.push_back(card.id);
    const snake::Traits& traits = player.traits();
    json["traits"] = {{"hunger", traits.hunger},
                      {"speed", traits.speed},
                      {"offer_time", traits.offerTime},
                      {"wraps", traits.wraps}};
}

/// What a Game and a Match have in common.
template <class AnyGame>
void addBoard(Json& json, const Session& session) {
    const auto& game = gameOf<AnyGame>(session);
    json["status"] = wordFor(game.status());
    json["rules"] = wordFor(session.options().rules);
    json["size"] = {game.floor().size().width, game.floor().size().height};
    json["round"] = game.round();
    json["step_us"] = game.stepTime().count();
    json["reason"] = nullptr;
    json["items"] = Json::array();
    for (const snake::Item& item : game.items())
        json["items"].push_back(
            {{"kind", wordFor(item.kind)}, {"at", jsonOf(item.at)}, {"left_us", item.left.count()}});
    json["choices"] = game.choices();
    json["lifts"] = Json::array();
    for (const snake::Floor::Lift& lift : game.floor().lifts())
        json["lifts"].push_back(listOf(lift));
    for (const auto& event : eventsOf<AnyGame>(session))
        if (event.failure)
            json["card_error"] = event.failure->text();
}

} // namespace

void addSnakeState(Json& json, const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    addBoard<snake::Game>(json, session);
    addPlayer(json, game.players().front());
    if (const auto loss = game.loss())
        json["reason"] = wordFor(*loss);
    for (std::size_t index = 0; index < game.items().size(); ++index)
        if (const int turn = game.turnOf(game.items()[index]); turn > 0)
            json["items"][index]["number"] = turn;
    if (game.itinerary().hasWorkplaces())
        addWorkplace(json, game);
    if (game.hasCv())
        addCv(json, game);
}

SquareLists snakeSquares(const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    return {{"body", bodyOf(game.players().front())}, {"walls", game.floor().desks()}};
}

SquareLists matchSquares(const Session& session) {
    const auto& match = gameOf<snake::Match>(session);
    const snake::Match::Seat& first = match.seats().front();
    return {{"body", bodyOf(first.player, first.out)}, {"walls", match.floor().desks()}};
}

void addMatchState(Json& json, const Session& session) {
    const auto& match = gameOf<snake::Match>(session);
    addBoard<snake::Match>(json, session);
    addPlayer(json, match.seats().front().player);
    for (const snake::Match::Seat& seat : match.seats()) {
        Json player{{"player", wordFor(seat.driver)},
                    {"out", seat.out},
                    {"mark", seat.mark ? listOf(seat.mark->body) : Json::array()},
                    {"body", listOf(bodyOf(seat.player, seat.out))}};
        addPlayer(player, seat.player);
        json["players"].push_back(std::move(player));
    }
    const std::optional<int> chooser = match.chooser();
    json["chooser"] = chooser ? Json(*chooser + 1) : Json();
    json["winner"] = match.over() ? Json(numberIn(match.result(), "winner")) : Json();
}

} // namespace jobhunt::app
