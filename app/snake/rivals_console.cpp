#include "app/snake/rivals_console.h"

#include "app/snake/floor_text.h"
#include "app/snake/snake_json.h"
#include "ui/snake/rivals_texts.h"

#include <cmath>
#include <ostream>

namespace jobhunt::app {
namespace {

std::vector<std::string> rowsOf(const snake::Match& match) {
    std::vector<std::string> rows = bareRowsOf(match.floor());
    const auto at = [&](Position square) -> char& { return rows[square.y][square.x]; };
    for (const snake::Match::Seat& seat : match.seats())
        for (const Position square : seat.mark ? seat.mark->body : std::vector<Position>())
            at(square) = ':';
    for (const snake::Item& item : match.items())
        at(item.at) = rowOf(item.kind).letter;
    for (int index = 0; const snake::Match::Seat& seat : match.seats()) {
        for (const Position square : seat.player.body().squares())
            if (!seat.out)
                at(square) = square == seat.player.body().head() ? "1234"[index] : "oxz+"[index];
        ++index;
    }
    return rows;
}

class RivalsConsole final : public GameConsole {
public:
    std::string goal() const override {
        return "JobHunt with rivals. Each head shows its seat's number. Race for the job offers (J), and eat food (F).\n"
               "A snake that crashes comes back where the board shows colons.";
    }

    std::string commands(const Session& session) const override {
        return gameOf<snake::Match>(session).people() > 1
                   ? "s (straight), one for each person as in u,l; choose ID"
                   : "s (straight), choose ID";
    }

    void tellEvents(std::ostream& out, const Session& session) const override {
        for (const snake::Match::Event& event : eventsOf<snake::Match>(session))
            if (const QString news = ui::newsOf(gameOf<snake::Match>(session), event); !news.isEmpty())
                out << news.toStdString() << '\n';
    }

    void draw(std::ostream& out, const Session& session) const override {
        const auto& match = gameOf<snake::Match>(session);
        drawFramed(out, rowsOf(match));
        out << keyTo(match.floor()) << "Round " << match.round() << " of " << match.rules().lastRound << '\n';
        for (int index = 0; const snake::Match::Seat& seat : match.seats()) {
            const snake::Player& player = seat.player;
            out << ui::seatName(match, index++).toStdString() << ": "
                << (seat.out ? "out" : "heading " + Input::move(player.heading()).command()) << " | Score "
                << player.score().text() << " | Offers " << player.offers() << " of "
                << match.rules().offersPerRound << " | Stamina " << std::ceil(player.stamina()) << " | "
                << ui::Breakdown::of(player.snake().layers(), true).line.toStdString() << '\n';
        }
        if (const std::optional<int> chooser = match.chooser()) {
            out << ui::seatName(match, *chooser).toStdString() << " chooses:\n";
            for (const std::string& id : match.choices())
                out << choiceLine(id, ui::decorationText(match.catalogue(), match.rules(),
                                                         match.seats()[*chooser].player.cv(), id));
            out << "  choose none\n";
        } else if (match.over()) {
            out << ui::verdictOf(match).toStdString() << '\n';
        }
    }

    void addState(Json& json, const Session& session) const override { addMatchState(json, session); }
    SquareLists squareLists(const Session& session) const override { return matchSquares(session); }
};

} // namespace

const GameConsole& rivalsConsole() {
    static const RivalsConsole console;
    return console;
}

} // namespace jobhunt::app
