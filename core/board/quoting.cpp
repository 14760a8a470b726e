#include "core/board/quoting.h"

#include "core/board/words.h"

#include <algorithm>

namespace jobhunt::board {
namespace {

constexpr std::string_view kRowsField = "\"board\"";

/// The rows of a list such as ["H.#","..Q"], alone or as a field of JSON. Empty if the line is no such list.
Lines listedRows(const Line& line, const BoardSymbols& symbols) {
    const std::string_view text = line.text;
    const std::size_t field = text.find(kRowsField);
    const bool named = field != std::string_view::npos;
    std::size_t at = text.find_first_not_of(named ? ": " : " ", named ? field + kRowsField.size() : 0);
    const bool bracketed = at < text.size() && text[at] == '[';
    if (named && !bracketed)
        return {};

    Lines rows;
    at = text.find_first_not_of("[ ", at);
    while (at < text.size() && text[at] == '"') {
        const std::size_t end = text.find('"', at + 1);
        if (end == std::string_view::npos)
            return {};
        rows.push_back(line.part(at + 1, end));
        at = text.find_first_not_of(", ", end + 1);
    }
    const auto isWholeRow = [&](const Line& row) {
        const Tally tally = tallyOf(row.text, symbols);
        return tally.marks > 0 && tally.squares > 1 && tally.squares >= tally.strays;
    };
    // Without brackets, it may as well be one row of quoted cells.
    const auto isOneCell = [&](const Line& row) { return piecesOf(row.text, symbols).size() < 2; };
    const bool ended = at >= text.size() || text[at] == ']';
    const bool isList = named || (std::ranges::any_of(rows, isWholeRow) && (bracketed || rows.size() > 1) &&
                                  std::ranges::none_of(rows, isOneCell));
    return ended && isList ? rows : Lines{};
}

template <class Predicate>
void eraseWhere(Line& line, Predicate unwantedAt) {
    Line kept{.number = line.number, .source = line.source};
    for (std::size_t at = 0; at < line.text.size(); ++at) {
        if (!unwantedAt(at)) {
            kept.text += line.text[at];
            kept.columns.push_back(line.columns[at]);
        }
    }
    line = std::move(kept);
}

void eraseQuotes(Line& line) {
    // One that has no partner is a typo.
    if (const auto quotes = std::ranges::count(line.text, '"'); quotes > 0 && quotes % 2 == 0)
        eraseWhere(line, [&](std::size_t at) { return line.text[at] == '"'; });
}

void eraseZeroFractions(Line& line) {
    const std::string_view text = line.text;
    if (text.find('0') == std::string_view::npos || wordsOf(text).front().size() == text.size())
        return;
    // Where semicolons part the cells, the comma is a decimal point.
    const std::string_view gaps = text.find(';') == std::string_view::npos ? kGaps : ";\t ";
    std::vector<bool> unwanted(text.size());
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find_first_of(gaps, begin), text.size());
        const std::string_view word = text.substr(begin, end - begin);
        const std::size_t point = word.find_first_of(".,");
        if (point < word.size() && isNumber(word.substr(0, point)) && consistsOf(word.substr(point + 1), "0"))
            std::fill(unwanted.begin() + begin + point, unwanted.begin() + end, true);
        begin = end + 1;
    }
    eraseWhere(line, [&](std::size_t at) -> bool { return unwanted[at]; });
}

} // namespace

Lines unquoted(Lines lines, const BoardSymbols& symbols) {
    Lines result;
    result.reserve(lines.size());
    for (Line& line : lines) {
        if (const Lines rows = listedRows(line, symbols); !rows.empty()) {
            result.insert(result.end(), rows.begin(), rows.end());
        } else {
            eraseQuotes(line);
            eraseZeroFractions(line);
            result.push_back(std::move(line));
        }
    }
    return result;
}

} // namespace jobhunt::board
