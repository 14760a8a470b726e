#include "core/board/frames.h"

#include "core/board/words.h"
#include "core/text.h"

#include <algorithm>

namespace jobhunt::board {
namespace {

constexpr std::array kBarCharacters{'|', kBoxBar};
constexpr std::string_view kBars{kBarCharacters.data(), kBarCharacters.size()};
constexpr int kSides = 2;

bool isBar(char character) {
    return kBars.find(character) != std::string_view::npos;
}

auto barsIn(const Line& line) {
    return std::ranges::count_if(line.text, isBar);
}

bool isBetweenBars(const Line& line) {
    const std::string_view text = trimmed(line.text);
    return text.size() >= kSides && isBar(text.front()) && isBar(text.back());
}

/// Such as +---+, +-+-+ or + - - +. One with an opening is part of a drawing, and not of a frame.
bool isEdge(const Line& line) {
    const std::string_view text = trimmed(line.text);
    return text.size() > kSides && consistsOf(text, "+-= ") && text.front() == '+' && text.back() == '+' &&
           text.find("  ") == std::string_view::npos && text.find("+ +") == std::string_view::npos;
}

/// Markdown's |---|---|, unless it is written just like the line above, as a row of walls would be.
bool isTableRule(const Line& line, const Line& head, const BoardSymbols& symbols) {
    const std::string_view text = trimmed(line.text);
    const bool severalCells = barsIn(line) > (isBetweenBars(line) ? kSides : 0);
    if (!consistsOf(text, "|-: ") || text.find('-') == std::string_view::npos || !severalCells ||
        barsIn(line) != barsIn(head))
        return false;
    const bool padded = head.text.find(" | ") != std::string::npos;
    if (text.find(':') != std::string_view::npos || (padded && text.find(' ') == std::string_view::npos))
        return true;
    return text.find("--") != std::string_view::npos &&
           (padded || text.size() != trimmed(head.text).size()) &&
           piecesOf(text, symbols).size() != piecesOf(head.text, symbols).size();
}

void removeSides(Line& line) {
    if (isBetweenBars(line)) {
        line = line.part(line.text.find_first_of(kBars) + 1, line.text.find_last_of(kBars));
        line.framed = true;
    }
}

void barsToSeparators(Line& line) {
    removeSides(line);
    std::ranges::replace_if(line.text, isBar, ',');
}

/// A row's label may stand outside the frame.
void removeFrame(Line& line, bool ruled) {
    if (isBetweenBars(line)) {
        removeSides(line);
    } else {
        line = line.part(0, trimmed(line.text).ends_with(line.text[line.text.find_last_of(kBars)])
                                ? line.text.find_last_of(kBars)
                                : line.text.size());
        line.text[line.text.find_first_of(kBars)] = ruled ? ',' : ' ';
    }
    if (ruled)
        std::ranges::replace_if(line.text, isBar, ',');
}

} // namespace

Lines unframed(Lines lines, const BoardSymbols& symbols) {
    enum class Inside : std::uint8_t { Nothing, Frame, RuledFrame, Table };
    Inside inside = Inside::Nothing;
    const bool barSeparated = !lines.empty() && lowered(trimmed(lines.front().text)) == "sep=|";

    Lines result;
    result.reserve(lines.size());
    for (std::size_t at = 0; at < lines.size(); ++at) {
        Line line = std::move(lines[at]);
        const bool last = at + 1 == lines.size();
        if (isEdge(line)) {
            const bool closes = inside != Inside::Nothing && (last || barsIn(lines[at + 1]) < kSides);
            const bool opens = !last && barsIn(lines[at + 1]) >= kSides;
            const bool ruled = std::ranges::count(line.text, '+') > kSides;
            inside = !opens ? Inside::Nothing : ruled ? Inside::RuledFrame : Inside::Frame;
            if (opens || closes)
                continue;
        }
        if (barsIn(line) < (inside == Inside::Table ? 1 : kSides))
            inside = Inside::Nothing;
        const bool belowBars = !result.empty() && (barsIn(result.back()) > 0 || result.back().framed);
        if (inside == Inside::Nothing && !last && !belowBars && isTableRule(lines[at + 1], line, symbols)) {
            inside = Inside::Table;
            ++at;
        }

        const bool barsAreSquares = symbols.isSquare("|") && line.text.find(kBoxBar) == std::string::npos;
        if (inside == Inside::Frame || inside == Inside::RuledFrame)
            removeFrame(line, inside == Inside::RuledFrame);
        else if (inside == Inside::Table || barSeparated || (!barsAreSquares && barsIn(line) > kSides))
            barsToSeparators(line);
        else if (!barsAreSquares)
            removeSides(line);
        result.push_back(std::move(line));
    }
    return result;
}

} // namespace jobhunt::board
