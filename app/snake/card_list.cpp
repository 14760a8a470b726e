#include "app/game_console.h"
#include "app/snake/snake_json.h"
#include "core/snake/ladder/twists.h"
#include "ui/snake/texts/snake_texts.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace jobhunt::app {
namespace {

Json entryOf(const std::string& id, const QString& name, const QString& text,
             const std::vector<RuleSet>& offeredIn) {
    Json rules = Json::array();
    for (const RuleSet offering : offeredIn)
        rules.push_back(wordFor(offering));
    return {{"id", id}, {"name", name.toStdString()}, {"text", text.toStdString()}, {"rules", rules}};
}

Json listOfRows(const snake::Catalogue& catalogue) {
    Json list{{"snakes", Json::array()}, {"cards", Json::array()}, {"twists", Json::array()}};
    for (const std::string& id : catalogue.allSpecies()) {
        const ui::CardText text = ui::speciesText(catalogue, id);
        list["snakes"].push_back(entryOf(id, text.name, text.whole, catalogue.rulesOffering(id)));
    }
    for (const std::string& id : catalogue.allDecorations()) {
        const ui::CardText text = ui::decorationText(catalogue, id);
        list["cards"].push_back(entryOf(id, text.name, text.whole, catalogue.rulesOffering(id)));
    }
    for (const snake::Twist& twist : snake::Twist::all()) {
        const snake::Label label = twist.label();
        list["twists"].push_back(
            entryOf(label.id, ui::nameOf(label), ui::descriptionOf(label), {RuleSet::Ladder}));
    }
    return list;
}

} // namespace

std::string cardList(const snake::Catalogue& catalogue, bool json) {
    const Json list = listOfRows(catalogue);
    if (json)
        return list.dump() + '\n';
    std::ostringstream out;
    for (const auto& [heading, entries] : list.items()) {
        out << (out.tellp() > 0 ? "\n" : "") << heading << ":\n";
        for (const Json& entry : entries) {
            const auto rules = entry["rules"].get<std::vector<std::string>>();
            out << "  " << entry["id"].get<std::string>() << ": " << entry["name"].get<std::string>() << " ("
                << (rules.empty() ? "older games only" : joined(rules)) << ")\n      "
                << entry["text"].get<std::string>() << '\n';
        }
    }
    return out.str();
}

} // namespace jobhunt::app
