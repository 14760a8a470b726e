#include "app/state_text.h"

#include "core/games.h"
#include "core/gems/game.h"
#include "core/quest/game.h"
#include "core/share_code.h"
#include "core/snake/game.h"
#include "ui/snake/snake_texts.h"

#include <cmath>
#include <sstream>

namespace jobhunt::app {
namespace {

/// Squares are two characters wide, which makes them about square.
void drawFramed(std::ostream& out, const std::vector<std::string>& rows, bool open = false) {
    const std::string edge = '+' + std::string(2 * rows.front().size() + 1, open ? '~' : '-') + "+\n";
    const char side = open ? ':' : '|';
    out << edge;
    for (const std::string& row : rows) {
        out << side;
        for (const char square : row)
            out << ' ' << square;
        out << ' ' << side << '\n';
    }
    out << edge;
}

void drawChoices(std::ostream& out, const snake::Game& game) {
    out << "Round " << game.round() << " is complete. Decorate her:\n";
    for (const std::string& id : game.choices()) {
        const ui::CardText card = ui::decorationText(game, id);
        const QStringList effects = QStringList{QString(card.change).replace("→", "->")} + card.effects;
        out << "  choose " << id << ": " << (card.name + ", " + effects.join(". ")).toStdString() << '\n';
    }
    out << "  choose none\n";
}

void draw(std::ostream& out, const snake::Game& game) {
    std::vector<std::string> rows(game.size().height, std::string(game.size().width, '.'));
    for (const snake::Item& item : game.items())
        rows[item.at.y][item.at.x] = item.kind == snake::ItemKind::Offer ? 'J' : 'F';
    for (const Position square : game.body().squares())
        rows[square.y][square.x] =
            square == game.body().head() ? "^v<>"[static_cast<int>(game.heading())] : 'o';
    drawFramed(out, rows, game.traits().wraps);
    out << "Score " << game.score().text() << " | Round " << game.round() << " | Offers " << game.offers()
        << " of " << game.rules().offersPerRound << " | Stamina " << std::ceil(game.stamina()) << '\n'
        << ui::breakdownOf(game.snake().layers()).toStdString() << '\n';
    for (const snake::Item& item : game.items())
        out << (item.kind == snake::ItemKind::Offer ? "J" : "F") << " at " << item.at.x << ',' << item.at.y
            << ": " << (item.left + game.stepTime() - snake::Time(1)) / game.stepTime() << " steps left"
            << (&item == &game.items().back() ? "\n" : " | ");

    if (game.status() == snake::Status::Choosing)
        drawChoices(out, game);
    else if (const auto loss = game.loss())
        out << "Game over: she "
            << std::array{"hit the border", "ran into herself",
                          "ran out of stamina"}[static_cast<std::size_t>(*loss)]
            << ".\n";
    else if (game.over())
        out << "Hired! She fills the whole board.\n";
}

void draw(std::ostream& out, const Session& session, const quest::Game& game) {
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
        out << "The hero has reached the queen! " << (best.exact ? "Par is " : "The best known is ") << par
            << ". Stars: " << quest::starsFor(game.hero().points, par, game.rules()) << " of 3.\n";
    } else if (game.hero().facedWall) {
        out << "A wall. "
            << (game.hero().points >= game.rules().wallPrice ? "Type break to remove it for "
                                                             : "The hero cannot pay its ")
            << game.rules().wallPrice << " points.\n";
    }
}

void draw(std::ostream& out, const gems::Game& game) {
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
        out << std::array{"A tie.\n", "P1 wins.\n", "P2 wins.\n"}[*winner];
    else
        out << 'P' << game.turn() + 1 << " to move.\n";
}

} // namespace

std::string commandsOf(GameKind game) {
    constexpr std::array own{"s (straight), choose ID", "break, undo", "undo"};
    return std::string("u, d, l, r, ") + own[static_cast<std::size_t>(game)] + ", hint, quit";
}

std::string introduction(const Session& session) {
    constexpr std::array goals{
        "JobHunt. Steer the snake (>) to job offers (J), and eat food (F) to keep her stamina up.",
        "Queen's Quest. Lead the hero (H) to the queen (Q), with rewards ($) on the way.\nWalk into a wall (#) and break it, for a price. Some walls are hidden.",
        "Gem Hunters. P1 and P2 take turns to collect gems (G) between the obstacles (O)."};
    const GameKind game = session.options().game;
    return goals[static_cast<std::size_t>(game)] + ("\nCommands, one a line: " + commandsOf(game)) + ".\n" +
           (session.typed() ? "" : "This game's code: " + shareCode(session.options()) + '\n');
}

std::string stateAsText(const Session& session) {
    std::ostringstream out;
    switch (session.options().game) {
    case GameKind::Snake: draw(out, gameOf<snake::Game>(session)); break;
    case GameKind::Quest: draw(out, session, gameOf<quest::Game>(session)); break;
    case GameKind::Gems: draw(out, gameOf<gems::Game>(session)); break;
    }
    return out.str();
}

std::string eventsAsText(const Session& session) {
    std::ostringstream out;
    if (session.options().game == GameKind::Quest) {
        for (const auto& event : eventsOf<quest::Game>(session))
            if (event.kind == quest::Game::Event::Kind::Revealed)
                out << "That was a hidden wall!\n";
    } else if (session.options().game == GameKind::Gems) {
        using Kind = gems::Game::Event::Kind;
        for (const auto& event : eventsOf<gems::Game>(session))
            if (event.kind == Kind::Collected || event.kind == Kind::Passed)
                out << 'P' << event.player + 1
                    << (event.kind == Kind::Passed ? " cannot move, and passes.\n" : " takes a gem.\n");
    }
    return out.str();
}

std::string solutionAsText(GameKind game, const Solution& solution) {
    if (!solution.value)
        return solution.exact ? "The queen cannot be reached.\n"
                              : "No way to the queen was found within the search's limit.\n";
    const int value = *solution.value;
    std::ostringstream out;
    if (game == GameKind::Quest)
        out << (solution.exact ? "Par: " : "Best found within the search's limit: ") << value << " points.\n";
    else if (value == 0)
        out << "Perfect play ends in a tie.\n";
    else
        out << "With perfect play, P" << (value > 0 ? 1 : 2) << " wins by " << std::abs(value) << ".\n";
    std::vector<std::string> commands(solution.line.size());
    std::ranges::transform(solution.line, commands.begin(), &Input::command);
    out << joined(commands, " ") << '\n';
    return out.str();
}

} // namespace jobhunt::app
