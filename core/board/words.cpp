#include "core/board/words.h"

#include "core/board/lines.h"
#include "core/text.h"

#include <algorithm>

namespace jobhunt::board {
namespace {

constexpr std::size_t kShortestProseWord = 3;

/// A run of letters is a word of a language if its letters differ and are not all squares.
bool hasProse(std::string_view text, const BoardSymbols& symbols) {
    const auto isStray = [&](std::string_view piece) { return !symbols.isSquare(piece); };
    for (auto end = text.begin(); end != text.end();) {
        const auto begin = std::find_if(end, text.end(), isLetter);
        end = std::find_if_not(begin, text.end(), isLetter);
        const std::string_view run(begin, end);
        if (run.size() < kShortestProseWord)
            continue;
        const bool varied = run.front() == kForeignLetter || !consistsOf(run, run.substr(0, 1));
        if (varied && std::ranges::any_of(piecesOf(run, symbols), isStray))
            return true;
    }
    return false;
}

} // namespace

bool isLetter(char character) {
    return (raised(character) >= 'A' && raised(character) <= 'Z') || character == kForeignLetter;
}

bool isNumber(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

bool consistsOf(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t begin = text.find_first_not_of(kGaps); begin != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_of(kGaps, begin), text.size());
        words.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(kGaps, end);
    }
    return words;
}

std::vector<std::string_view> piecesOf(std::string_view text, const BoardSymbols& symbols) {
    std::vector<std::string_view> pieces;
    for (std::string_view word : wordsOf(text)) {
        while (!word.empty()) {
            pieces.push_back(word.substr(0, std::max<std::size_t>(symbols.squareAtStartOf(word).size(), 1)));
            word.remove_prefix(pieces.back().size());
        }
    }
    return pieces;
}

Tally tallyOf(std::string_view text, const BoardSymbols& symbols) {
    Tally tally;
    for (const std::string_view piece : piecesOf(text, symbols)) {
        if (symbols.isSquare(piece)) {
            ++tally.squares;
            tally.marks += isNumber(piece) ? 0 : 1;
        } else {
            ++tally.strays;
        }
    }
    tally.prose = tally.strays > 0 && hasProse(text, symbols);
    return tally;
}

bool isSurelyRow(std::string_view text, const BoardSymbols& symbols) {
    const Tally tally = tallyOf(text, symbols);
    return tally.strays == 0 && tally.marks > std::ranges::count(text, '-');
}

} // namespace jobhunt::board
