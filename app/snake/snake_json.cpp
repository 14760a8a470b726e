#include "app/snake/snake_json.h"

#include "core/snake/ladder/ladder.h"
#include "core/snake/ladder/outlook.h"
#include "core/snake/rivals/match.h"
#include "ui/snake/texts/pay_texts.h"

#include <nlohmann/json.hpp>

namespace jobhunt::app {
namespace {

template <class Squares>
Json listOf(const Squares& squares) {
    Json list = Json::array();
    for (const Position square : squares)
        list.push_back(jsonOf(square));
    return list;
}

std::vector<Position> bodyOf(const snake::Player& player) {
    const auto& squares = player.body().squares();
    return player.isOut() ? std::vector<Position>() : std::vector(squares.begin(), squares.end());
}

void addPlayer(Json& json, const snake::Player& player) {
    json["snake"] = player.cv().species;
    json["heading"] = Input::move(player.heading()).command();
    json["offers"] = player.offers();
    json["stamina"] = player.stamina();
    json["multiplier"] = player.traits().multiplier.text();
    json["score"] = player.score().text();
    json["decorations"] = player.cv().ids();
    const snake::Traits& traits = player.traits();
    json["traits"] = {{"hunger", traits.hunger},
                      {"speed", traits.speed},
                      {"offer_time", traits.offerTime},
                      {"wraps", traits.wraps}};
}

Json cvOf(const snake::Game& game, const snake::Player& player) {
    Json cv = Json::array();
    for (const snake::Cv::Place& place : player.cv().places()) {
        int acted = 0;
        bool spent = true;
        for (const snake::Cv::Card& link : place) {
            acted += link.timesActed;
            spent = spent && game.catalogue().isUsedUp(link);
        }
        cv.push_back({{"id", place.front().id},
                      {"acted", acted},
                      {"spent", spent},
                      {"level", place.size()},
                      {"count", place.front().count}});
    }
    return cv;
}

void addLadder(Json& json, const snake::Ladder& game) {
    const auto idOf = [](const snake::Twist* twist) { return twist ? Json(twist->label().id) : Json(); };
    json["workplace"] = game.itinerary().workplace(game.round());
    json["target"] = game.salary().text();
    json["earned"] = game.earned().text();
    json["twist"] = idOf(game.twist());
    json["interview"] = idOf(game.itinerary().interviewTwist(game.round()));
    json["overtime"] = game.overtime();
    json["streak"] = game.streak();
    json["favours"] = game.favours();
    json["hired"] = game.hired();
    json["places"] = game.places();
    for (std::size_t index = 0; const snake::Item& item : game.items()) {
        Json& entry = json["items"][index++];
        entry["seen"] = game.canSee(item.at);
        if (const int number = game.arena().turnOf(item); number > 0)
            entry["number"] = number;
    }
    json["cv"] = cvOf(game, game.player());
}

void addPayslips(Json& json, const snake::Ladder& game, const std::vector<snake::Event>& events) {
    for (const snake::Catch& caught : ui::catchesIn(events, game.player())) {
        const snake::Payslip payslip = payslipOf(game.catalogue(), caught);
        Json lines = Json::array();
        for (const snake::Payslip::Line& line : payslip.lines)
            lines.push_back({{"source", line.source()}, {"total", line.step.total.text()}});
        json["payslips"].push_back({{"points", payslip.points.text()}, {"lines", std::move(lines)}});
    }
}

void addForecast(Json& json, const snake::Ladder& game) {
    json["round_points"] = game.player().earnedInRound().text();
    json["forecast"] = Json::object();
    for (const std::string& id : game.choices()) {
        Json& entry = json["forecast"][id] = {
            {"at", nullptr}, {"points", nullptr}, {"level", game.cv().levelIfTaken(id)}};
        const auto best = bestPlacement(game, game.player(), game.cv(), id);
        if (!best)
            continue;
        entry["points"] = best->points.text();
        entry[best->drop ? "then_at" : "at"] = best->at;
        if (best->drop)
            entry["drop"] = *best->drop;
    }
}

void addMatch(Json& json, const snake::Match& match) {
    for (const snake::Player& player : match.players()) {
        const snake::Match::Seat& seat = match.seats()[player.seat()];
        Json entry{{"player", wordFor(seat.driver)},
                   {"out", player.isOut()},
                   {"mark", seat.mark ? listOf(seat.mark->body) : Json::array()},
                   {"body", listOf(bodyOf(player))},
                   {"cv", cvOf(match, player)},
                   {"reason", player.isOut() && seat.outFor ? Json(wordFor(*seat.outFor)) : Json()},
                   {"back_in_us",
                    player.isOut() ? Json(std::max(seat.backIn, snake::Time::zero()).count()) : Json()},
                   {"back_heading", seat.mark ? Json(Input::move(seat.mark->heading).command()) : Json()}};
        addPlayer(entry, player);
        entry["match_points"] = seat.points;
        entry["round_score"] = player.earnedInRound().text();
        json["players"].push_back(std::move(entry));
    }
    const std::optional<int> chooser = match.chooser();
    json["chooser"] = chooser ? Json(*chooser + 1) : Json();
    json["winner"] = match.over() ? Json(numberIn(match.result(), "winner")) : Json();
}

} // namespace

void addSnakeState(Json& json, const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    json["status"] = wordFor(game.status());
    json["rules"] = wordFor(session.options().rules);
    json["size"] = {game.floor().size().width, game.floor().size().height};
    json["round"] = game.round();
    json["step_us"] = game.stepTime().count();
    json["reason"] = game.status() == snake::Status::Lost ? Json(textIn(game.result(), "reason")) : Json();
    json["items"] = Json::array();
    for (const snake::Item& item : game.items()) {
        json["items"].push_back({{"kind", item.dropped ? item.dropped->label().id : wordFor(item.kind)},
                                 {"at", jsonOf(item.at)},
                                 {"left_us", item.left.count()}});
        if (isOffer(item.kind))
            json["items"].back()["pays"] = game.quote(game.player(), item).points.text();
    }
    json["choices"] = game.choices();
    json["events"] = Json::array(); // The console fills it in.
    json["lifts"] = Json::array();
    for (const snake::Floor::Lift& lift : game.floor().lifts())
        json["lifts"].push_back(listOf(lift));
    for (const snake::Event& event : eventsOf<snake::Game>(session))
        if (event.failure)
            json["card_error"] = event.failure->text();
    addPlayer(json, game.players().front());
    if (const snake::Ladder* ladder = asLadder(game)) {
        addLadder(json, *ladder);
        addPayslips(json, *ladder, eventsOf<snake::Game>(session));
        if (ladder->status() == snake::Status::Choosing)
            addForecast(json, *ladder);
    }
    if (const snake::Match* match = asMatch(game))
        addMatch(json, *match);
}

SquareLists snakeSquares(const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    return {{"body", bodyOf(game.players().front())}, {"walls", game.floor().desks()}};
}

} // namespace jobhunt::app
