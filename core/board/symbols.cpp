#include "core/board/symbols.h"

#include "core/board/lines.h"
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

std::vector<std::string_view> BoardSymbols::piecesOf(std::string_view text) const {
    std::vector<std::string_view> pieces;
    for (std::string_view word : board::wordsOf(text))
        for (; !word.empty(); word.remove_prefix(pieces.back().size()))
            pieces.push_back(word.substr(0, std::max<std::size_t>(squareAtStartOf(word).size(), 1)));
    return pieces;
}

Tally BoardSymbols::tallyOf(std::string_view text) const {
    Tally tally;
    for (const std::string_view piece : piecesOf(text)) {
        const std::string_view square = squareAtStartOf(piece);
        const bool plainLetter = anyLetter && board::isLetter(piece.front()) && square != keys.front();
        ++(square.empty() ? tally.strays : tally.squares);
        tally.marks += square.empty() || board::isNumber(piece) || plainLetter ? 0 : 1;
    }
    // A word has three letters or more, which differ, and are not there as squares.
    const auto isStray = [&](std::string_view piece) {
        return board::isLetter(piece.back()) && !isSquare(piece);
    };
    for (auto end = text.begin(); end != text.end() && !tally.prose;) {
        const auto begin = std::find_if(end, text.end(), board::isLetter);
        end = std::find_if_not(begin, text.end(), board::isLetter);
        const std::string_view run(begin, end);
        const std::string_view withNext = text.substr(begin - text.begin(), run.size() + 1); // the 1 of P1
        tally.prose = run.size() >= 3 &&
                      (run.front() == board::kForeignLetter || !board::consistsOf(run, run.substr(0, 1))) &&
                      (anyLetter || std::ranges::any_of(piecesOf(withNext), isStray));
    }
    return tally;
}

bool BoardSymbols::isSurelyRow(std::string_view text) const {
    const Tally tally = tallyOf(text);
    return tally.onlySquares() && tally.marks > std::ranges::count(text, '-');
}

Message BoardSymbols::legend() const {
    return Message::tr("floor is %1 and a wall %2 (the squares are %3)")
        .arg(std::string(floors.substr(0, 1)))
        .arg(std::string(wall))
        .arg(joined({squares.begin(), squares.end()}, " "));
}

} // namespace jobhunt
