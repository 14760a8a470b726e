#include "app/quest/quest_console.h"

#include "core/quest/game.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace jobhunt::app {
namespace {

class QuestConsole final : public GameConsole {
public:
    std::string goal() const override {
        return "Queen's Quest. Lead the hero (H) to the queen (Q), with rewards ($) on the way.\n"
               "Walk into a wall (#) and break it, for a price. Some walls are hidden.";
    }

    std::string commands(const Session&) const override { return "break, undo"; }

    void draw(std::ostream& out, const Session& session) const override {
        const auto& game = gameOf<quest::Game>(session);
        const bool ended = game.status() != quest::Status::Playing;
        const quest::Board seen = ended ? game.board() : game.board().seen();
        std::vector<std::string> rows = seen.rows(game.hero().at);
        std::vector<std::string> rewards;
        for (const Position square : seen.size().squares()) {
            if (const int value = seen.rewardAt(square); value > 0) {
                rows[square.y][square.x] = '$';
                rewards.push_back('$' + std::to_string(value));
            }
        }
        drawFramed(out, rows);
        out << "Points " << game.hero().points << " | Steps " << game.hero().steps;
        out << (rewards.empty() ? "" : " | Rewards, in reading order: " + joined(rewards, " ")) << '\n';
        if (seen != seen.seen())
            out << "Each ? is a hidden wall.\n";
        if (game.status() == quest::Status::Stuck) {
            out << "Stuck: a wall costs " << game.rules().wallPrice
                << " points, and there is nothing left to walk to. Type undo.\n";
        } else if (game.over()) {
            const Solution best = solveBoard(session.record());
            const int par = std::max(best.value.value_or(0), game.hero().points);
            out << "The hero has reached the queen! " << (best.exact ? "Par is " : "The best known is ")
                << par << ". Stars: " << quest::starsFor(game.hero().points, par, game.rules()) << " of 3.\n";
        } else if (game.hero().facedWall) {
            out << "A wall. "
                << (game.hero().points >= game.rules().wallPrice ? "Type break to remove it for "
                                                                 : "The hero cannot pay its ")
                << game.rules().wallPrice << " points.\n";
        }
    }

    void tellEvents(std::ostream& out, const Session& session) const override {
        for (const auto& event : eventsOf<quest::Game>(session))
            if (event.kind == quest::Game::Event::Kind::Revealed)
                out << "That was a hidden wall!\n";
    }

    std::string verdict(const Solution& best) const override {
        if (!best.value)
            return best.exact ? "The queen cannot be reached."
                              : "No way to the queen was found within the search's limit.";
        return (best.exact ? "Par: " : "Best found within the search's limit: ") +
               std::to_string(*best.value) + " points.";
    }

    void addState(Json& json, const Session& session) const override {
        const auto& game = gameOf<quest::Game>(session);
        json["status"] = wordFor(game.status());
        json["board"] = game.board().seen().rows(game.hero().at);
        json["hero"] = jsonOf(game.hero().at);
        json["points"] = game.hero().points;
        json["steps"] = game.hero().steps;
    }
};

} // namespace

const GameConsole& questConsole() {
    static const QuestConsole console;
    return console;
}

} // namespace jobhunt::app
