#include "ui/editor/board_kit.h"

#include <algorithm>

namespace jobhunt::ui {

Sketch Brush::painted(Sketch sketch, Position square, std::string_view floor) const {
    const std::vector<Position> squares = sketch.size().squares();
    std::string_view symbol = symbols.front();
    if (use == Use::One) {
        for (const Position other : squares)
            if (sketch[other] == symbol)
                sketch[other] = floor;
    } else if (use == Use::Pair) {
        if (std::ranges::count(symbols, sketch[square]) > 0)
            return sketch;
        const auto firstOnBoard = [&](int times) {
            return std::ranges::find(symbols, times, [&](std::string_view candidate) {
                return std::ranges::count(squares, candidate, [&](Position at) { return sketch[at]; });
            });
        };
        // A half-made pair is finished before another is begun.
        const auto next = firstOnBoard(1) != symbols.end() ? firstOnBoard(1) : firstOnBoard(0);
        if (next == symbols.end())
            return sketch;
        symbol = *next;
    }
    sketch[square] = symbol;
    return sketch;
}

QString BoardKit::nameOf(std::string_view symbol) const {
    for (const Brush& brush : brushes())
        if (std::ranges::count(brush.symbols, symbol) > 0)
            return brush.use == Brush::Use::Pair ? brush.name + ' ' + QLatin1Char(symbol.front())
                                                 : brush.name;
    return {};
}

} // namespace jobhunt::ui
