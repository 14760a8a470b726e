#include "app/snake/snake_console.h"

#include "app/snake/floor_text.h"
#include "app/snake/rivals_console.h"
#include "app/snake/snake_json.h"
#include "core/snake/game.h"
#include "core/snake/rehearsal.h"
#include "ui/snake/ladder_texts.h"
#include "ui/snake/snake_texts.h"

#include <cmath>
#include <sstream>

namespace jobhunt::app {
namespace {

void drawCv(std::ostream& out, const snake::Game& game) {
    out << "Her CV, from the inside out (" << game.cv().size() << " of "
        << counted(game.rules().cvSize, "place") << "):\n";
    snake::Cv inside{game.cv().species};
    for (const snake::Cv::Card& card : game.cv().cards) {
        const ui::CardText text = ui::decorationText(game, inside, card.id);
        inside.cards.push_back(card);
        out << "  " << inside.size() << ". "
            << inAscii((text.name + ", " + text.change + ". " + text.sentences()).trimmed())
            << (isSpent(game.catalogue(), card) ? " Used up.\n" : "\n");
    }
}

void drawChoices(std::ostream& out, const snake::Game& game) {
    if (game.hasCv())
        drawCv(out, game);
    out << "Round " << game.round() << " is complete. Decorate her:\n";
    for (const std::string& id : game.choices())
        out << choiceLine(id, ui::decorationText(game, game.cv(), id));
    out << "  choose none\n";
    if (game.hasCv())
        out << "Add \"at N\" to place the card. Before choosing, you can \"move FROM TO\" and \"drop N\".\n";
}

std::vector<std::string> rowsOf(const snake::Game& game) {
    std::vector<std::string> rows = bareRowsOf(game.floor());
    const auto at = [&](Position square) -> char& { return rows[square.y][square.x]; };
    for (const Position square : game.size().squares())
        if (!game.canSee(square))
            at(square) = ' ';
    for (const snake::Item& item : game.items()) {
        const int turn = game.turnOf(item);
        at(item.at) = !game.canSee(item.at) ? '?'
                      : turn > 0            ? static_cast<char>('0' + std::min(turn, 9))
                                            : rowOf(item.kind).letter;
    }
    for (const Position square : game.body().squares())
        at(square) = square == game.body().head() ? "^v<>"[static_cast<int>(game.heading())] : 'o';
    return rows;
}

int stepsLeft(const snake::Item& item, const snake::Game& game) {
    return static_cast<int>((item.left + game.stepTime() - snake::Time(1)) / game.stepTime());
}

void drawWorkplace(std::ostream& out, const snake::Game& game) {
    const snake::Player& player = game.players().front();
    const snake::Itinerary& plan = game.itinerary();
    out << ui::workplaceName(plan.workplace(game.round())).toStdString() << " | Earned "
        << player.earned().text() << " of " << plan.salary(game.round()).text()
        << (game.overtime() ? ", in overtime" : "") << " | Streak x" << player.streakBonus().text() << '\n';
    if (game.status() == snake::Status::Choosing)
        out << ui::outlookOf(game).toStdString() << '\n';
    else if (game.over())
        out << "Her job: " << ui::jobTitle(game).toStdString()
            << ". Best catch: " << player.bestCatch().text() << ".\n";
    else if (const snake::Twist* twist = plan.interviewTwist(game.round()))
        out << ui::interviewOf(game, game.round()).toStdString() << ". " << twist->label().description
            << '\n';
}

class SnakeConsole final : public GameConsole {
public:
    const GameConsole& forGame(const Options& options) const override {
        return options.rules == RuleSet::Rivals ? rivalsConsole() : *this;
    }

    std::string goal() const override {
        return "JobHunt. Steer the snake (>) to job offers (J), and eat food (F) to keep her stamina up.";
    }

    std::string commands(const Session& session) const override {
        return gameOf<snake::Game>(session).hasCv()
                   ? "s (straight), choose ID, choose ID at N, move FROM TO, drop N"
                   : "s (straight), choose ID";
    }

    void tellEvents(std::ostream& out, const Session& session) const override {
        for (const snake::Game::Event& event : eventsOf<snake::Game>(session)) {
            if (const QString lesson = ui::lessonOf(gameOf<snake::Game>(session), event); !lesson.isEmpty())
                out << (event.kind == snake::Game::Event::Kind::FirstOfItsKind
                            ? std::string{rowOf(event.item).letter, ' '}
                            : "")
                    << lesson.toStdString() << '\n';
            if (event.act)
                out << ui::textOf(*event.act).toStdString() << ".\n";
            if (event.failure)
                out << "The cards were left out of this moment: " << event.failure->text() << ".\n";
        }
    }

    void draw(std::ostream& out, const Session& session) const override {
        const auto& game = gameOf<snake::Game>(session);
        const std::vector<std::string> rows = rowsOf(game);
        drawFramed(out, rows, game.traits().wraps);
        out << "Score " << game.score().text() << " | Round " << game.round() << " | Offers " << game.offers()
            << " of " << game.rules().offersPerRound << " | Stamina " << std::ceil(game.stamina()) << '\n'
            << ui::Breakdown::of(game.snake().layers(), game.hasCv()).line.toStdString() << '\n';
        for (const snake::Item& item : game.items())
            out << rows[item.at.y][item.at.x] << " at " << item.at.x << ',' << item.at.y << ": "
                << counted(stepsLeft(item, game), "step") << " left"
                << (&item == &game.items().back() ? "\n" : " | ");
        out << keyTo(game.floor());
        if (game.itinerary().hasWorkplaces())
            drawWorkplace(out, game);

        if (game.status() == snake::Status::Choosing)
            drawChoices(out, game);
        else if (const auto loss = game.loss())
            out << "Game over: " << lowered(ui::nameOf(*loss).toStdString()) << ".\n";
        else if (game.over())
            out << (game.hired() ? "Hired! She has climbed the whole ladder.\n"
                                 : game.hasCv() ? "She fills the whole floor.\n" : "Hired! She fills the whole board.\n");
        if (const QString why = ui::whySheStarved(game); !why.isEmpty())
            out << why.toStdString() << '\n';
    }

    void addState(Json& json, const Session& session) const override { addSnakeState(json, session); }
    SquareLists squareLists(const Session& session) const override { return snakeSquares(session); }
};

} // namespace

const GameConsole& snakeConsole() {
    static const SnakeConsole console;
    return console;
}

} // namespace jobhunt::app
