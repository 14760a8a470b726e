#include "core/board/symbols.h"

#include "core/text.h"

#include <algorithm>

namespace jobhunt {

std::string_view BoardSymbols::squareAtStartOf(std::string_view text) const {
    const auto square = std::ranges::find_if(squares, [&](std::string_view candidate) {
        return std::ranges::equal(text.substr(0, candidate.size()), candidate, {}, raised);
    });
    return square == squares.end() ? std::string_view() : *square;
}

bool BoardSymbols::isSquare(std::string_view text) const {
    return !text.empty() && squareAtStartOf(text).size() == text.size();
}

std::string BoardSymbols::legend() const {
    return joined({squares.begin(), squares.end()}, " ");
}

} // namespace jobhunt
