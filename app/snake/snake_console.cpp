#include "app/snake/snake_console.h"

#include "core/snake/game.h"
#include "ui/snake/snake_texts.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <sstream>

namespace jobhunt::app {
namespace {

void drawChoices(std::ostream& out, const snake::Game& game) {
    out << "Round " << game.round() << " is complete. Decorate her:\n";
    for (const std::string& id : game.choices()) {
        const ui::CardText card = ui::decorationText(game, id);
        const QStringList effects = QStringList{QString(card.change).replace("→", "->")} + card.effects;
        out << "  choose " << id << ": " << (card.name + ", " + effects.join(". ")).toStdString() << '\n';
    }
    out << "  choose none\n";
}

class SnakeConsole final : public GameConsole {
public:
    std::string goal() const override {
        return "JobHunt. Steer the snake (>) to job offers (J), and eat food (F) to keep her stamina up.";
    }

    std::string commands(const Session&) const override { return "s (straight), choose ID"; }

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
            << ui::breakdownOf(game.snake().layers()).toStdString() << '\n';
        for (const snake::Item& item : game.items())
            out << rowOf(item.kind).letter << " at " << item.at.x << ',' << item.at.y << ": "
                << (item.left + game.stepTime() - snake::Time(1)) / game.stepTime() << " steps left"
                << (&item == &game.items().back() ? "\n" : " | ");

        if (game.status() == snake::Status::Choosing)
            drawChoices(out, game);
        else if (const auto loss = game.loss())
            out << "Game over: " << lowered(ui::nameOf(*loss).toStdString()) << ".\n";
        else if (game.over())
            out << "Hired! She fills the whole board.\n";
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
    }
};

} // namespace

const GameConsole& snakeConsole() {
    static const SnakeConsole console;
    return console;
}

} // namespace jobhunt::app
