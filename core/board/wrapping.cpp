#include "core/board/stages.h"

#include "core/text.h"

#include <algorithm>
#include <utility>

namespace jobhunt::board {
namespace {

/// The rows of a list such as ["H.#","..Q"], alone or as a field of JSON. Empty if the line is no such list.
Lines listedRows(const Line& line, const BoardSymbols& symbols) {
    constexpr std::string_view fieldName = "\"board\"";
    const std::string& text = line.text;
    const std::size_t field = text.find(fieldName);
    const bool named = field < text.size();
    Lines rows;
    std::size_t at = text.find_first_not_of(":[ ", named ? field + fieldName.size() : 0);
    while (at < text.size() && text[at] == '"' && text.find('"', at + 1) < text.size()) {
        rows.push_back(line.part(at + 1, text.find('"', at + 1)));
        at = text.find_first_not_of(", ", at + rows.back().text.size() + 2);
    }
    const auto isRow = [&](const Line& row) { return symbols.isSurelyRow(row.text); };
    const auto isCell = [&](const Line& row) { return symbols.piecesOf(row.text).size() < 2; };
    const bool ended = at >= text.size() || text[at] == ']';
    const bool isList = named || (std::ranges::any_of(rows, isRow) && std::ranges::none_of(rows, isCell));
    return ended && isList ? rows : Lines{};
}

Line withoutQuotesAndFractions(Line line) {
    constexpr char unwanted = '\0';
    if (std::ranges::count(line.text, '"') % 2 == 0) // One that has no partner is a typo.
        std::ranges::replace(line.text, '"', unwanted);
    // Where semicolons part the cells, the comma is a decimal point.
    const std::string gaps = std::string(line.text.find(';') < line.text.size() ? ";\t " : kGaps) + unwanted;
    const std::vector<std::string_view> words = wordsOf(line.text, gaps);
    for (const std::string_view word : words) {
        const std::size_t point = word.find_first_of(".,");
        if ((words.size() > 1 || line.hasSeparator()) && point < word.size() &&
            isNumber(word.substr(0, point)) && consistsOf(word.substr(point + 1), "0"))
            std::fill_n(line.text.begin() + line.offsetOf(word) + point, word.size() - point, unwanted);
    }
    for (std::size_t at = 0; at < line.text.size(); ++at)
        line.columns[at] = line.text[at] == unwanted ? 0 : line.columns[at];
    std::erase(line.text, unwanted);
    std::erase(line.columns, 0);
    return line;
}

bool isBar(char character) {
    return character == '|' || character == kBoxBar;
}

auto barsIn(std::string_view text) {
    return std::ranges::count_if(text, isBar);
}

/// Such as +---+, +-+-+ or + - - +. One with an opening is part of a drawing, and not of a frame.
bool isEdge(const Line& line) {
    const std::string_view text = trimmed(line.text);
    return text.size() > 2 && consistsOf(text, "+-= ") && text.starts_with('+') && text.ends_with('+') &&
           text.find("  ") == std::string_view::npos && text.find("+ +") == std::string_view::npos;
}

/// Markdown's |---|---|, unless it is written just like the line above, as a row of walls would be.
bool isTableRule(std::string_view rule, std::string_view head) {
    const auto has = [](std::string_view text, std::string_view part) {
        return text.find(part) < text.size();
    };
    return consistsOf(rule, "|-: ") && has(rule, "-") && barsIn(rule) == barsIn(head) &&
           has(rule.substr(1, rule.size() - 2), "|") &&
           (has(rule, ":") || rule.size() != head.size() || (has(head, " | ") && has(rule, "--")));
}

/// A row's label may stand outside the frame, and then the bar beside it becomes a gap.
Line withoutSides(Line line, bool barsPartCells) {
    const std::string_view text = trimmed(line.text);
    const std::size_t begin = isBar(text.front()) ? line.offsetOf(text) + 1 : 0;
    const std::size_t end = isBar(text.back()) ? line.offsetOf(text) + text.size() - 1 : line.text.size();
    line.framed = begin > 0 && end < line.text.size();
    if (barsPartCells) {
        std::ranges::replace_if(line.text, isBar, ',');
    } else {
        *std::find_if(line.text.rbegin(), line.text.rend(), isBar) = ' ';
        if (const auto left = std::ranges::find_if(line.text, isBar); left != line.text.end())
            *left = ' ';
    }
    return line.part(begin, std::max(begin, end));
}

/// `block` is a run of edges and of lines with bars. Where bars can be squares, they stay unless an edge or a
/// table's rule shows that they are not.
void appendUnframed(Lines& result, std::span<const Line> block, const BoardSymbols& symbols) {
    const bool table = block.size() > 1 && isTableRule(trimmed(block[1].text), trimmed(block[0].text));
    const bool edged = std::ranges::any_of(block, isEdge);
    const bool ruled =
        table || lowered(block[0].text) == "sep=|" || std::ranges::any_of(block, [](auto& line) {
            return isEdge(line) && std::ranges::count(line.text, '+') > 2;
        });
    for (const Line& line : block) {
        if (isEdge(line) || (table && &line == &block[1]))
            continue;
        const bool barsAreSquares = symbols.isSquare("|") && line.text.find(kBoxBar) == std::string::npos;
        const bool hasSides = barsIn(line.text) > 1 && (edged || !barsAreSquares);
        const bool partsCells = ruled || (!barsAreSquares && barsIn(line.text) > 2);
        result.push_back(ruled || hasSides ? withoutSides(line, partsCells) : line);
        // A table must have a head, so an empty one says nothing.
        if (table && &line == block.data() && result.back().blank() && !symbols.keepsEmptyRows())
            result.back() = line.part(0, 0);
    }
}

} // namespace

Lines unwrapped(const Lines& lines, const BoardSymbols& symbols) {
    Lines unquoted;
    for (const Line& line : lines) {
        const Lines rows = listedRows(line, symbols);
        unquoted.insert(unquoted.end(), rows.begin(), rows.end());
        if (rows.empty())
            unquoted.push_back(withoutQuotesAndFractions(line));
    }
    Lines result;
    const auto mayBeFramed = [](const Line& line) { return isEdge(line) || barsIn(line.text) > 0; };
    for (auto begin = unquoted.begin(); begin != unquoted.end();) {
        const auto end = std::find_if_not(begin, unquoted.end(), mayBeFramed);
        if (begin == end)
            result.push_back(std::move(*begin++));
        else
            appendUnframed(result, {std::exchange(begin, end), end}, symbols);
    }
    return result;
}

} // namespace jobhunt::board
