#include "app/snake/floor_text.h"

namespace jobhunt::app {

std::vector<std::string> bareRowsOf(const snake::Floor& floor) {
    constexpr std::string_view liftLetters = "ABCDE"; // No item has one of these.
    std::vector<std::string> rows(floor.size().height, std::string(floor.size().width, '.'));
    for (const auto [x, y] : floor.desks())
        rows[y][x] = '#';
    for (std::size_t lift = 0; lift < floor.lifts().size(); ++lift)
        for (const auto [x, y] : floor.lifts()[lift])
            rows[y][x] = liftLetters[lift % liftLetters.size()];
    return rows;
}

std::string keyTo(const snake::Floor& floor) {
    if (!floor.lifts().empty())
        return "# is a desk, and a step into a lift's letter ends on the other.\n";
    return floor.room() < floor.size().area() ? "# is a desk.\n" : "";
}

std::string inAscii(QString text) {
    return text.replace("→", "->").toStdString();
}

std::string choiceLine(const std::string& id, const ui::CardText& card) {
    QStringList lines = QStringList{card.change} + textsOf(card.notes);
    lines.removeAll(QString());
    return "  choose " + id + ": " + inAscii(card.name + ", " + lines.join(". ").replace(".. ", ". ")) + '\n';
}

} // namespace jobhunt::app
