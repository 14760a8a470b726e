#include "app/snake/snake_json.h"
#include "core/snake/rivals/match.h"

#include <nlohmann/json.hpp>

namespace jobhunt::app {
namespace {

using Kind = snake::Event::Kind;

/// Empty for what the state itself tells a bot.
std::string_view kindOf(const snake::Game& game, const snake::Event& event) {
    switch (event.kind) {
    case Kind::AteOffer: return "catch";
    case Kind::AteFood: return "meal";
    case Kind::Acted:
        return event.act->occasion == snake::Occasion::Crash && !game.players()[event.seat].crash() ? "rescue"
                                                                                                    : "act";
    case Kind::Crashed: return "crash";
    case Kind::Scammed: return "scam";
    case Kind::OutOfOrder: return "out-of-order";
    case Kind::StreakEnded: return "streak-ended";
    case Kind::Overtime: return "overtime";
    case Kind::Favour: return "favour";
    case Kind::LeftBehind: return "left-behind";
    case Kind::RoundOver: return "round-over";
    case Kind::WentOut: return "out";
    case Kind::CameBack: return "back";
    case Kind::Drafted: return "draft";
    default: return {};
    }
}

} // namespace

void addSnakeEvents(Json& list, const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    for (const snake::Event& event : eventsOf<snake::Game>(session)) {
        const std::string_view kind = kindOf(game, event);
        if (kind.empty())
            continue;
        Json& json = list.emplace_back(Json{{"kind", kind}});
        if (event.kind == Kind::RoundOver)
            continue;
        if (asMatch(game))
            json["seat"] = event.seat + 1;
        if (event.kind != Kind::Drafted)
            json["at"] = jsonOf(event.at);
        if (event.kind == Kind::AteOffer) {
            json["item"] = wordFor(event.item);
            json["points"] = event.points.text();
        }
        if (event.act) {
            json["card"] = event.act->card.id;
            json["text"] = event.act->effect->words(event.act->card.name).text();
        }
        if (!event.card.empty())
            json["card"] = event.card;
        if (event.loss)
            json["reason"] = wordFor(*event.loss);
    }
}

} // namespace jobhunt::app
