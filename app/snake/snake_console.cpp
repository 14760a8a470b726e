#include "app/game_list.h"
#include "app/snake/board_text.h"
#include "app/snake/snake_json.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/pay_texts.h"
#include "ui/snake/texts/rivals_texts.h"
#include "ui/snake/texts/snake_texts.h"

#include <cmath>
#include <ostream>

namespace jobhunt::app {
namespace {

std::string inAscii(QString text) {
    return text.replace("→", "->").replace("−", "-").replace(u'\u202F', ' ').toStdString();
}

/// "Offers 2 of 5 | Stamina 80"
std::string conditionOf(const snake::Game& game, const snake::Player& player) {
    return "Offers " + std::to_string(player.offers()) + " of " +
           std::to_string(game.rules().offersPerRound) + " | Stamina " +
           std::to_string(static_cast<int>(std::ceil(player.stamina())));
}

void drawHand(std::ostream& out, const snake::Game& game, const snake::Player& chooser) {
    for (const std::string& id : game.choices()) {
        const int level = chooser.cv().levelIfTaken(id);
        const ui::CardText card = ui::decorationText(game, chooser.cv(), {id});
        QStringList lines =
            QStringList{level > 1
                            ? "level " + QString::number(level) + ", with " + card.factor + " for a level"
                            : (game.cvIsEditable() && !card.change.isEmpty() ? "outermost " : "") +
                                  card.change} +
            textsOf(card.notes);
        lines.removeAll(QString());
        out << "  choose " << id << ": " << inAscii(card.name + ", " + lines.join(". ").replace(".. ", ". "))
            << '\n';
        const auto best = game.cvIsEditable() ? bestPlacement(game, chooser, chooser.cv(), id) : std::nullopt;
        if (best)
            out << "    " << (best->drop ? "After drop " + std::to_string(*best->drop) + ", at " : "At ")
                << best->at << ", last round would have paid "
                << inAscii(ui::shortened(best->points.text()) + " (" +
                           ui::withSign(best->points - forecast(game, chooser, chooser.cv())))
                << ")\n";
    }
    out << (asLadder(game) && asLadder(game)->passingEarnsAFavour() ? "  choose none, which earns a favour\n"
                                                                    : "  choose none\n");
}

void drawCv(std::ostream& out, const snake::Game& game) {
    out << "Her CV, from the inside out (" << game.cv().placesTaken() << " of "
        << counted(game.places(), "place") << "):\n";
    snake::Cv inside{game.cv().species};
    for (const snake::Cv::Card& card : game.cv().cards) {
        const ui::CardText text = ui::decorationText(game, inside, card);
        inside.cards.push_back(card);
        out << "  " << inside.placesTaken() << ". "
            << inAscii((ui::withLevel(text.name, card.level) + ", " + text.change + ". " + text.sentences())
                           .trimmed())
            << (game.catalogue().isUsedUp(card) ? " Used up.\n" : "\n");
    }
}

void drawWorkplace(std::ostream& out, const snake::Ladder& game) {
    const snake::Itinerary& plan = game.itinerary();
    out << ui::placeIn(game, game.round()).toStdString() << " | Earned " << game.earned().text() << " of "
        << game.salary().text() << (game.overtime() ? ", in overtime" : "") << " | Streak x"
        << game.streakBonus().text()
        << (game.rules().mostFavours > 0 ? " | Favours " + std::to_string(game.favours()) : "") << '\n';
    if (game.status() == snake::Status::Choosing) {
        out << (ui::outlookOf(game) + ' ' + ui::doomedCardOf(game, game.cv())).trimmed().toStdString()
            << '\n';
        drawCv(out, game);
    } else if (game.over()) {
        out << "Her job: " << ui::jobTitle(game).toStdString() << ". Best catch: " << game.bestCatch().text()
            << ".\n";
    } else if (const snake::Twist* twist = plan.interviewTwist(game.round())) {
        out << ui::interviewOf(game, game.round()).toStdString() << ". " << twist->label().description
            << '\n';
    }
}

void drawEnding(std::ostream& out, const snake::Game& game) {
    const snake::Ladder* ladder = asLadder(game);
    if (const auto loss = game.loss())
        out << "Game over: " << lowered(ui::nameOf(*loss).toStdString()) << ".\n";
    else if (ladder)
        out << (ladder->hired() ? "Hired! She has climbed the whole ladder.\n"
                                : "She fills the whole floor.\n")
            << (ladder->canStayOn() ? "To go on, with salaries that climb: stay on\n" : "");
    else
        out << "Hired! She fills the whole board.\n";
    if (const QString why = ladder ? ui::whyItEnded(*ladder) : QString(); !why.isEmpty())
        out << why.toStdString() << '\n';
}

void drawSolo(std::ostream& out, const snake::Game& game) {
    const std::vector<std::string> rows = boardRowsOf(game);
    drawFramed(out, rows, game.traits().wraps);
    out << "Score " << game.score().text() << " | Round " << game.round() << " | "
        << conditionOf(game, game.player()) << '\n'
        << ui::MultiplierText::of(game.snake().layers(), game.cvIsEditable()).line.toStdString() << '\n';
    for (const snake::Item& item : game.items())
        out << rows[item.at.y][item.at.x] << " at " << item.at.x << ',' << item.at.y << ": "
            << counted(static_cast<int>((item.left + game.stepTime() - snake::Time(1)) / game.stepTime()),
                       "step")
            << " left"
            << (isOffer(item.kind) ? ", pays " + game.quote(game.player(), item).points.text() : "")
            << (&item == &game.items().back() ? "\n" : " | ");
    out << keyTo(game.floor());
    if (const snake::Ladder* ladder = asLadder(game))
        drawWorkplace(out, *ladder);
    if (game.over()) {
        drawEnding(out, game);
    } else if (game.status() == snake::Status::Choosing) {
        out << "Round " << game.round() << " is complete, and paid " << game.player().earnedInRound().text()
            << ". Decorate her:\n";
        if (const snake::Score now = forecast(game, game.player(), game.cv());
            now != game.player().earnedInRound())
            out << "With her CV and the next round's length, it would have paid " << now.text() << ".\n";
        drawHand(out, game, game.player());
        if (game.cvIsEditable())
            out << "Add \"at N\" to place the card. Before choosing, you can \"move FROM TO\" and \"drop N\".\n";
        if (asLadder(game) && asLadder(game)->favours() > 0)
            out << "A favour buys a \"new hand\", or a second card: \"buy ID\" for the first, and then choose.\n";
    }
}

std::string pointsOf(const snake::Match& match, int seat) {
    return match.countsPoints() ? " | This round " + match.players()[seat].earnedInRound().text() +
                                      " | Match points " + std::to_string(match.seats()[seat].points)
                                : "";
}

void drawMatch(std::ostream& out, const snake::Match& match) {
    drawFramed(out, boardRowsOf(match));
    out << keyTo(match.floor()) << "Round " << match.round() << " of " << match.rules().lastRound;
    if (match.countsPoints())
        out << ": " << counted(match.stake(), "match point") << " for each rival who earns less in it";
    out << '\n';
    for (const snake::Player& player : match.players())
        out << ui::seatName(match, player.seat()).toStdString() << ": "
            << (player.isOut() ? "out" : "heading " + Input::move(player.heading()).command()) << " | Score "
            << player.score().text() << pointsOf(match, player.seat()) << " | " << conditionOf(match, player)
            << " | " << ui::MultiplierText::of(player.snake().layers(), true).line.toStdString() << '\n';
    if (const std::optional<int> chooser = match.chooser()) {
        out << ui::seatName(match, *chooser).toStdString() << " chooses:\n";
        drawHand(out, match, match.players()[*chooser]);
    } else if (match.over()) {
        out << ui::verdictOf(match).toStdString() << '\n';
    }
}

/// What an event says that the board does not show; empty if nothing.
std::string wordsFor(const snake::Game& game, const snake::Event& event) {
    if (const snake::Match* match = asMatch(game))
        return ui::newsOf(*match, event).toStdString();
    if (event.act)
        return ui::textOf(*event.act).toStdString() + '.';
    if (event.failure)
        return "The cards were left out of this moment: " + event.failure->text() + '.';
    const snake::Ladder* ladder = asLadder(game);
    const std::string lesson = ladder ? ui::lessonOf(*ladder, event).toStdString() : "";
    return event.kind == snake::Event::Kind::FirstOfItsKind ? letterOf(event.item) + (' ' + lesson) : lesson;
}

class SnakeConsole final : public GameConsole {
public:
    std::string goal(const Session& session) const override {
        return asMatch(gameOf<snake::Game>(session))
                   ? "JobHunt with rivals. Each head shows its seat's number. Race for the job offers (J), and eat food (F).\n"
                     "A snake that crashes comes back where the board shows colons."
                   : "JobHunt. Steer the snake (>) to job offers (J), and eat food (F) to keep her stamina up.";
    }

    std::string commands(const Session& session) const override {
        const auto& game = gameOf<snake::Game>(session);
        if (const snake::Match* match = asMatch(game); match && match->people() > 1)
            return "s (straight), one for each person as in u,l; choose ID";
        if (asLadder(game) && asLadder(game)->rules().mostFavours > 0)
            return "s (straight), choose ID, choose ID at N, move FROM TO, drop N, buy ID, new hand, stay on";
        return game.cvIsEditable() ? "s (straight), choose ID, choose ID at N, move FROM TO, drop N"
                                   : "s (straight), choose ID";
    }

    void tellEvents(std::ostream& out, const Session& session) const override {
        for (const snake::Event& event : eventsOf<snake::Game>(session))
            if (const std::string words = wordsFor(gameOf<snake::Game>(session), event); !words.empty())
                out << words << '\n';
        if (const snake::Ladder* ladder = asLadder(gameOf<snake::Game>(session)))
            for (const snake::Catch& caught : ui::catchesIn(eventsOf<snake::Game>(session), ladder->player()))
                out << inAscii(ui::textOf(payslipOf(ladder->catalogue(), caught))) << '\n';
    }

    void draw(std::ostream& out, const Session& session) const override {
        if (const snake::Match* match = asMatch(gameOf<snake::Game>(session)))
            drawMatch(out, *match);
        else
            drawSolo(out, gameOf<snake::Game>(session));
    }

    std::string cards(const Games& games, bool json) const override {
        return cardList(games.catalogue(), json);
    }

    void addEvents(Json& list, const Session& session) const override { addSnakeEvents(list, session); }
    void addState(Json& json, const Session& session) const override { addSnakeState(json, session); }
    SquareLists squareLists(const Session& session) const override { return snakeSquares(session); }
};

} // namespace

const GameConsole& snakeConsole() {
    static const SnakeConsole console;
    return console;
}

} // namespace jobhunt::app
