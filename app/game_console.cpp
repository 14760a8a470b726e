#include "app/game_console.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace jobhunt::app {

Json jsonOf(Position square) {
    return Json::array({square.x, square.y});
}

void drawFramed(std::ostream& out, const std::vector<std::string>& rows, bool open, bool withRulers) {
    const std::string edge = '+' + std::string(2 * rows.front().size() + 1, open ? '~' : '-') + "+\n";
    const char side = open ? ':' : '|';
    out << edge;
    for (int y = 0; const std::string& row : rows) {
        out << side;
        for (const char square : row)
            out << ' ' << square;
        out << ' ' << side << (withRulers ? ' ' + std::to_string(y) : "") << '\n';
        ++y;
    }
    out << edge;
    for (std::size_t x = 0; withRulers && x < rows.front().size(); x += 2)
        out << (x < 10 ? "  " : " ") << x << (x + 2 < rows.front().size() ? ' ' : '\n');
}

} // namespace jobhunt::app
