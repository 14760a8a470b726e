#include "app/state_json.h"

#include "core/gems/game.h"
#include "core/quest/game.h"
#include "core/share_code.h"
#include "core/snake/game.h"

#include <nlohmann/json.hpp>

namespace jobhunt::app {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(Position square) {
    return Json::array({square.x, square.y});
}

void addState(Json& json, const snake::Game& game) {
    const std::vector<snake::Layer> layers = game.snake().layers();
    json["status"] = wordFor(game.status());
    json["size"] = {game.size().width, game.size().height};
    json["snake"] = layers.front().label.id;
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
    for (std::size_t index = 1; index < layers.size(); ++index)
        json["decorations"].push_back(layers[index].label.id);
    json["items"] = Json::array();
    for (const snake::Item& item : game.items())
        json["items"].push_back(
            {{"kind", wordFor(item.kind)}, {"at", jsonOf(item.at)}, {"left_us", item.left.count()}});
    json["choices"] = game.choices();
    const snake::Traits& traits = game.traits();
    json["traits"] = {{"hunger", traits.hunger},
                      {"speed", traits.speed},
                      {"offer_time", traits.offerTime},
                      {"wraps", traits.wraps}};
}

void addState(Json& json, const quest::Game& game) {
    json["status"] = wordFor(game.status());
    json["board"] = game.board().seen().rows(game.hero().at);
    json["hero"] = jsonOf(game.hero().at);
    json["points"] = game.hero().points;
    json["steps"] = game.hero().steps;
}

void addState(Json& json, const gems::Game& game) {
    const auto& [first, second] = game.players();
    json["status"] = game.over() ? "finished" : "playing";
    json["board"] = game.board().rows({first.at, second.at});
    json["players"] = {jsonOf(first.at), jsonOf(second.at)};
    json["turn"] = game.turn() + 1;
    json["moves"] = game.moves();
    json["gems"] = {first.gems, second.gems};
    json["winner"] = nullptr;
    if (const auto winner = game.winner())
        json["winner"] = *winner;
}

} // namespace

std::string stateAsJson(const Session& session, const Remark& remark) {
    const Options& options = session.options();
    Json json{{"game", wordFor(options.game)}, {"status", nullptr}, {"assisted", session.assisted()}};
    switch (options.game) {
    case GameKind::Snake:
        addState(json, gameOf<snake::Game>(session));
        json["rules"] = wordFor(options.rules);
        break;
    case GameKind::Quest: addState(json, gameOf<quest::Game>(session)); break;
    case GameKind::Gems: addState(json, gameOf<gems::Game>(session)); break;
    }
    if (!session.typed())
        json["code"] = shareCode(options);
    if (!remark.error.empty())
        json["error"] = remark.error;
    if (!remark.hint.empty())
        json["hint"] = remark.hint;
    // An error may quote a command that is not valid UTF-8.
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string solutionAsJson(const Solution& solution) {
    Json json{{"value", solution.value ? Json(*solution.value) : Json()},
              {"exact", solution.exact},
              {"line", Json::array()}};
    for (const Input& input : solution.line)
        json["line"].push_back(input.command());
    return json.dump();
}

} // namespace jobhunt::app
