#include "app/game_list.h"
#include "core/gems/game.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace jobhunt::app {
namespace {

class GemsConsole final : public GameConsole {
public:
    std::string goal(const Session&) const override {
        return "Gem Hunters. P1 and P2 take turns to collect gems (G) between the obstacles (O).\n"
               "When the gems or the turns are used up, whoever has more gems wins.";
    }

    std::string commands(const Session&) const override { return "undo"; }

    void draw(std::ostream& out, const Session& session) const override {
        const auto& game = gameOf<gems::Game>(session);
        for (const std::string& row : game.board().rows({game.players()[0].at, game.players()[1].at})) {
            std::istringstream squares(row);
            for (std::string square; squares >> square;)
                out << std::string(3 - square.size(), ' ') << square;
            out << '\n';
        }
        for (int player = 0; player < 2; ++player)
            out << 'P' << player + 1 << ": gems " << game.players()[player].gems << ", turns left "
                << game.turnsLeft(player) << (player == 0 ? " | " : "\n");
        if (const auto winner = game.winner())
            out << (*winner == 0 ? "A tie.\n" : 'P' + std::to_string(*winner) + " wins.\n");
        else
            out << 'P' << game.turn() + 1 << " to move.\n";
    }

    void tellEvents(std::ostream& out, const Session& session) const override {
        using Kind = gems::Game::Event::Kind;
        for (const auto& event : eventsOf<gems::Game>(session))
            if (event.kind == Kind::Collected || event.kind == Kind::Passed)
                out << 'P' << event.player + 1
                    << (event.kind == Kind::Passed ? " cannot move, and passes.\n" : " takes a gem.\n");
    }

    std::string verdict(const Solution& best) const override {
        const int lead = best.value.value_or(0);
        if (lead == 0)
            return "Perfect play ends in a tie.";
        return std::string("With perfect play, ") + (lead > 0 ? "P1" : "P2") + " wins by " +
               std::to_string(std::abs(lead)) + '.';
    }

    void addState(Json& json, const Session& session) const override {
        const auto& game = gameOf<gems::Game>(session);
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
};

} // namespace

const GameConsole& gemsConsole() {
    static const GemsConsole console;
    return console;
}

} // namespace jobhunt::app
