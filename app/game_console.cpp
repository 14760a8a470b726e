#include "app/game_console.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace jobhunt::app {

Json jsonOf(Position square) {
    return Json::array({square.x, square.y});
}

void drawFramed(std::ostream& out, const std::vector<std::string>& rows, bool open) {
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

} // namespace jobhunt::app
