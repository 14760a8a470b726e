#include "app/game_list.h"
#include "core/quest/game.h"
#include "ui/quest/quest_texts.h"

#include <nlohmann/json.hpp>

namespace jobhunt::app {
namespace {

QString asTyped(Position square) {
    return QString("%1 %2").arg(square.x).arg(square.y);
}

void drawSignage(std::vector<std::string>& rows, const quest::Game& game) {
    const auto put = [&](Position at, char symbol) {
        if (at != game.hero().at)
            rows[at.y][at.x] = symbol;
    };
    for (std::size_t door = 0; door < game.marks().size(); ++door)
        if (const Position at = game.signage().doors[door]; !game.isFoundWalled(at))
            put(at, std::array{'D', '/', 'X'}.at(static_cast<std::size_t>(game.marks()[door])));
    for (const quest::Sign& sign : game.signage().signs)
        put(sign.at, static_cast<char>('0' + std::min(sign.hidden, 9)));
}

void explainSignage(std::ostream& out, const quest::Game& game) {
    out << "Par " << game.signage().par
        << " | D door (/ open, X walled) | Digit: its room's doors that are walled\n";
    for (const quest::Sign& sign : game.signage().signs)
        if (!quest::allows(sign, game.marks()))
            out << "The marks cannot be right for the sign at " << asTyped(sign.at).toStdString() << ".\n";
    if (const quest::Sign* sign = game.signage().signFor(game.hero().at)) {
        std::vector<std::string> doors;
        doors.reserve(sign->doors.size());
        for (const int door : sign->doors)
            doors.push_back(asTyped(game.signage().doors[door]).toStdString());
        out << "This room's sign says " << sign->hidden << ", of the doors at " << joined(doors) << ".\n";
    }
}

void addSignage(Json& json, const quest::Game& game) {
    const quest::Signage& signage = game.signage();
    json["doors"] = json["signs"] = json["marks"] = Json::array();
    for (std::size_t door = 0; door < signage.doors.size(); ++door) {
        json["doors"].push_back(jsonOf(signage.doors[door]));
        json["marks"].push_back(wordFor(game.marks()[door]));
    }
    for (const quest::Sign& sign : signage.signs) {
        Json counted = Json::array();
        for (const int door : sign.doors)
            counted.push_back(jsonOf(signage.doors[door]));
        json["signs"].push_back({{"at", jsonOf(sign.at)}, {"doors", counted}, {"hidden", sign.hidden}});
    }
    if (!signage.doors.empty())
        json["par"] = signage.par;
}

class QuestConsole final : public GameConsole {
public:
    std::string goal(const Session&) const override {
        return "Queen's Quest. Lead the hero (H) to the queen (Q), with rewards ($) on the way.\n"
               "Walk into a wall (#) and break it, for a price: usually 5 points, and the queen\n"
               "is worth 100. Some walls are hidden. With a level, only doors (D) hide them, and\n"
               "a digit tells how many of its room's doors do. Par is the best possible result.\n"
               "X and Y are a square's column and row, from 0.";
    }

    std::string commands(const Session& session) const override {
        return session.options().level ? "break, mark X Y open|walled|none, undo, redo" : "break, undo, redo";
    }

    std::string emptyLine() const override { return "break"; }

    std::string reasonForHint(const Session& session) const override {
        const auto& game = gameOf<quest::Game>(session);
        if (game.signage().doors.empty() || game.status() != quest::Status::Playing)
            return {};
        const quest::Advice advice = quest::adviceFor(game);
        std::string text = ui::textOf(game, advice, asTyped).toStdString();
        if (const std::optional<quest::Deduction>& found = advice.deduction) {
            text += " To note it:";
            for (const int door : found->doors)
                text += ' ' + Input::marking(game.signage().doors[door], found->mark).command();
        }
        return text;
    }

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
        drawSignage(rows, game);
        drawFramed(out, rows, false, !game.signage().doors.empty());
        out << "Points " << game.hero().points << " | Steps " << game.hero().steps;
        out << (rewards.empty() ? "" : " | Rewards, in reading order: " + joined(rewards, " ")) << '\n';
        if (!game.signage().doors.empty() && !ended)
            explainSignage(out, game);
        if (seen != seen.seen())
            out << "Each ? is a hidden wall.\n";
        if (game.status() == quest::Status::Stuck) {
            out << "Stuck: a wall costs " << counted(game.rules().wallPrice, "point")
                << ", and there is nothing left to walk to. Type undo.\n";
        } else if (game.over()) {
            const Record record = session.record();
            const quest::Review review =
                quest::review(gameOf<quest::Game>(*typeOf(GameKind::Quest).start(record)), record.inputs);
            const Solution& best = review.best;
            const int par = std::max(best.value.value_or(0), game.hero().points);
            out << "The hero has reached the queen! " << (best.exact ? "Par is " : "The best known is ")
                << par << ". Stars: " << quest::starsFor(game.hero().points, par, game.rules()) << " of 3.\n";
            for (const QString& line : ui::costsOf(review, asTyped))
                out << line.toStdString() << ".\n";
        } else if (game.hero().facedWall) {
            out << "A wall. "
                << (game.hero().points >= game.rules().wallPrice ? "Type break to remove it for "
                                                                 : "The hero cannot pay its ")
                << counted(game.rules().wallPrice, "point") << ".\n";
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
               counted(*best.value, "point") + '.';
    }

    void addState(Json& json, const Session& session) const override {
        const auto& game = gameOf<quest::Game>(session);
        json["status"] = wordFor(game.status());
        json["board"] = game.board().seen().rows(game.hero().at);
        json["hero"] = jsonOf(game.hero().at);
        json["points"] = game.hero().points;
        json["steps"] = game.hero().steps;
        addSignage(json, game);
    }
};

} // namespace

const GameConsole& questConsole() {
    static const QuestConsole console;
    return console;
}

} // namespace jobhunt::app
