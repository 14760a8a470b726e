#include "app/snake/snake_json.h"

#include "core/snake/game.h"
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

void addFloor(Json& json, const snake::Floor& floor) {
    json["walls"] = Json::array();
    for (const Position square : floor.desks())
        json["walls"].push_back(jsonOf(square));
    json["lifts"] = Json::array();
    for (const auto& [first, second] : floor.lifts())
        json["lifts"].push_back(Json::array({jsonOf(first), jsonOf(second)}));
}

void addCv(Json& json, const snake::Game& game) {
    json["cv"] = Json::array();
    for (const snake::Cv::Card& card : game.cv().cards)
        json["cv"].push_back(
            {{"id", card.id}, {"acted", card.timesActed}, {"spent", isSpent(game.catalogue(), card)}});
}

} // namespace

void addSnakeState(Json& json, const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    json["status"] = wordFor(game.status());
    json["size"] = {game.size().width, game.size().height};
    json["snake"] = game.cv().species;
    for (const Position square : game.body().squares())
        json["body"].push_back(jsonOf(square));
    json["heading"] = Input::move(game.heading()).command();
    json["round"] = game.round();
    json["offers"] = game.offers();
    json["step_us"] = game.stepTime().count();
    json["stamina"] = game.stamina();
    json["reason"] = nullptr;
    if (const auto loss = game.loss())
        json["reason"] = wordFor(*loss);
    json["multiplier"] = game.traits().multiplier.text();
    json["score"] = game.score().text();
    json["decorations"] = Json::array();
    for (const snake::Cv::Card& card : game.cv().cards)
        json["decorations"].push_back(card.id);
    json["items"] = Json::array();
    for (const snake::Item& item : game.items()) {
        json["items"].push_back(
            {{"kind", wordFor(item.kind)}, {"at", jsonOf(item.at)}, {"left_us", item.left.count()}});
        if (const int turn = game.turnOf(item); turn > 0)
            json["items"].back()["number"] = turn;
    }
    json["choices"] = game.choices();
    const snake::Traits& traits = game.traits();
    json["traits"] = {{"hunger", traits.hunger},
                      {"speed", traits.speed},
                      {"offer_time", traits.offerTime},
                      {"wraps", traits.wraps}};
    json["rules"] = wordFor(session.options().rules);
    if (const std::optional<Level> level = session.options().level)
        json["level"] = wordFor(*level);
    addFloor(json, game.floor());
    if (game.itinerary().hasWorkplaces())
        addWorkplace(json, game);
    if (game.hasCv())
        addCv(json, game);
    for (const snake::Game::Event& event : eventsOf<snake::Game>(session))
        if (event.failure)
            json["card_error"] = event.failure->text();
}

} // namespace jobhunt::app
