#include "app/snake/snake_console.h"

#include "core/snake/game.h"
#include "core/snake/rehearsal.h"
#include "ui/snake/snake_texts.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <sstream>

namespace jobhunt::app {
namespace {

std::string inAscii(QString text) {
    return text.replace("→", "->").toStdString();
}

void drawCv(std::ostream& out, const snake::Game& game) {
    out << "Her CV, from the inside out (" << game.cv().size() << " of " << game.rules().cvSize
        << " places):\n";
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
    for (const std::string& id : game.choices()) {
        const ui::CardText card = ui::decorationText(game, game.cv(), id);
        QStringList lines = QStringList{card.change} + textsOf(card.notes);
        lines.removeAll(QString());
        out << "  choose " << id << ": " << inAscii(card.name + ", " + lines.join(". ").replace(".. ", ". "))
            << '\n';
    }
    out << "  choose none\n";
    if (game.hasCv())
        out << "Add \"at N\" to place the card. Before choosing, you can \"move FROM TO\" and \"drop N\".\n";
}

void addCv(Json& json, const snake::Game& game) {
    json["cv"] = Json::array();
    for (const snake::Cv::Card& card : game.cv().cards)
        json["cv"].push_back(
            {{"id", card.id}, {"acted", card.timesActed}, {"spent", isSpent(game.catalogue(), card)}});
}

class SnakeConsole final : public GameConsole {
public:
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
            if (event.act)
                out << ui::textOf(*event.act).toStdString() << ".\n";
            if (event.failure)
                out << "The cards were left out of this moment: " << event.failure->text() << ".\n";
        }
    }

    void draw(std::ostream& out, const Session& session) const override {
        const auto& game = gameOf<snake::Game>(session);
        std::vector<std::string> rows(game.size().height, std::string(game.size().width, '.'));
        for (const snake::Item& item : game.items())
            rows[item.at.y][item.at.x] = rowOf(item.kind).letter;
        for (const Position square : game.body().squares())
            rows[square.y][square.x] =
                square == game.body().head() ? "^v<>"[static_cast<int>(game.heading())] : 'o';
        drawFramed(out, rows, game.traits().wraps);
        out << "Score " << game.score().text() << " | Round " << game.round() << " | Offers " << game.offers()
            << " of " << game.rules().offersPerRound << " | Stamina " << std::ceil(game.stamina()) << '\n'
            << ui::Breakdown::of(game.snake().layers(), game.hasCv()).line.toStdString() << '\n';
        for (const snake::Item& item : game.items())
            out << rowOf(item.kind).letter << " at " << item.at.x << ',' << item.at.y << ": "
                << (item.left + game.stepTime() - snake::Time(1)) / game.stepTime() << " steps left"
                << (&item == &game.items().back() ? "\n" : " | ");

        if (game.status() == snake::Status::Choosing)
            drawChoices(out, game);
        else if (const auto loss = game.loss())
            out << "Game over: " << lowered(ui::nameOf(*loss).toStdString()) << ".\n";
        else if (game.over())
            out << (game.hasCv() ? "Hired! She has climbed the whole ladder.\n"
                                 : "Hired! She fills the whole board.\n");
    }

    void addState(Json& json, const Session& session) const override {
        const auto& game = gameOf<snake::Game>(session);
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
        json["rules"] = wordFor(session.options().rules);
        if (const std::optional<Level> level = session.options().level)
            json["level"] = wordFor(*level);
        if (game.hasCv())
            addCv(json, game);
        for (const snake::Game::Event& event : eventsOf<snake::Game>(session))
            if (event.failure)
                json["card_error"] = event.failure->text();
    }
};

} // namespace

const GameConsole& snakeConsole() {
    static const SnakeConsole console;
    return console;
}

} // namespace jobhunt::app
