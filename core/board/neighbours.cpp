#include "core/board/neighbours.h"

#include "core/board/words.h"
#include "core/text.h"

#include <algorithm>
#include <set>

namespace jobhunt::board {
namespace {

/// In a narrower grid, the # or ## of a heading would pass for a row.
constexpr int kNarrowestCommentedRow = 3;

bool isSpacedOut(const Layout& grid) {
    return std::ranges::all_of(grid.rows, [](const Row& row) {
        return row.line->blank() || wordsOf(row.line->text).size() > 1 ||
               row.line->text.find_first_of(kCellSeparators) != std::string::npos;
    });
}

/// A line with words in it is a row only if squares give it a row's shape.
Verdict judgeProse(std::string_view text, const Layout& grid, const BoardSymbols& symbols) {
    const int width = grid.size().width;
    const Tally tally = tallyOf(text, symbols);
    const std::vector<std::string_view> words = wordsOf(text);
    const auto marks = std::ranges::count_if(
        words, [&](std::string_view word) { return symbols.isSquare(word) && !isNumber(word); });
    const bool wordForSquare = grid.blanksAreFloor ? std::ssize(words) <= width : std::ssize(words) == width;
    if ((wordForSquare && 2 * marks > std::ssize(words)) ||
        (tally.pieces() == width && words.size() == 1 && tally.marks > tally.strays))
        return Verdict::Row;

    const bool celled = text.find_first_of(kCellSeparators) != std::string_view::npos;
    const auto others = std::ranges::count_if(words, [&](auto word) { return !symbols.isSquare(word); });
    if (celled && marks > others)
        return Verdict::Row;

    const auto comment =
        std::ranges::find_if(words, [&](auto word) { return tallyOf(word, symbols).strays > 0; });
    const Tally before = tallyOf(text.substr(0, comment->data() - text.data()), symbols);
    if (width >= kNarrowestCommentedRow && before.squares == width && before.marks > 0)
        return consistsOf(words.front(), "#-") ? Verdict::ProbablyText : Verdict::Row;

    const bool hasFloor = text.find_first_of(symbols.floors) != std::string_view::npos;
    const bool packedLikeRow = words.size() == 1 && tally.pieces() == width && hasFloor;
    const bool celledLikeRow = celled && wordForSquare && marks > 0;
    return packedLikeRow || celledLikeRow ? Verdict::ProbablyText : Verdict::Text;
}

} // namespace

Verdict judgeText(std::string_view text, const Layout& grid, const BoardSymbols& symbols) {
    const Tally tally = tallyOf(text, symbols);
    if (tally.prose)
        return judgeProse(text, grid, symbols);

    const std::vector<std::string_view> words = wordsOf(text);
    const bool ruleOrPrompt = words.size() == 1 && words.front().size() > 1
                                  ? consistsOf(words.front(), "=`~*_],") ||
                                        (consistsOf(words.front(), "+-=") && words.front().starts_with('+') &&
                                         words.front().ends_with('+'))
                                  : consistsOf(trimmed(text), ">[]{},");
    if (ruleOrPrompt)
        return Verdict::Text;

    const int excess = tally.pieces() - grid.size().width;
    const bool fits = excess == 0 || (grid.blanksAreFloor && excess < 0);
    std::set<std::string_view> kinds;
    for (const std::string_view piece : piecesOf(text, symbols))
        kinds.insert(piece);
    if (tally.marks > tally.strays || (tally.squares >= tally.strays && (fits || std::abs(excess) == 1)) ||
        (fits && (tally.marks > 0 || kinds.size() == 1)))
        return Verdict::Row;
    return fits || tally.squares >= tally.strays ? Verdict::ProbablyText : Verdict::Text;
}

Verdict judgeHyphens(const Hyphens& hyphens, const Layout& grid, const BoardSymbols& symbols) {
    const int excess = hyphens.count - grid.size().width;
    const bool titled = hyphens.titleLength > 0;
    const bool underline = hyphens.count == hyphens.titleLength;
    const bool unlikeRows = hyphens.count > 1 && isSpacedOut(grid);
    const bool trimmedRow = grid.blanksAreFloor && excess < 0 && !titled && !unlikeRows;

    if (excess != 0 && !trimmedRow) {
        if (underline || unlikeRows || (std::abs(excess) > 1 && (titled || symbols.fixedSize)))
            return Verdict::Text;
        return titled || std::abs(excess) > 1 ? Verdict::ProbablyText : Verdict::Row;
    }
    if (symbols.fixedSize) {
        if (hyphens.surplus && unlikeRows)
            return Verdict::Text;
        return hyphens.surplus && titled ? Verdict::ProbablyText : Verdict::Row;
    }
    if (!titled || hyphens.mirrored)
        return Verdict::Row;
    return underline ? Verdict::ProbablyText : Verdict::ProbablyRow;
}

std::optional<Size> sizeIn(std::string_view text) {
    std::string spaced = lowered(text);
    std::ranges::replace_if(spaced, [](char character) { return character == 'x' || character == '*'; }, ' ');
    const std::vector<std::string_view> numbers = wordsOf(spaced);
    const auto isSide = [](std::string_view number) { return isNumber(number) && number.size() <= 2; };
    if (numbers.size() != 2 || !std::ranges::all_of(numbers, isSide))
        return std::nullopt;
    return Size{std::stoi(std::string(numbers.front())), std::stoi(std::string(numbers.back()))};
}

bool isEitherWay(std::optional<Size> given, Size size) {
    return given == size || given == Size{size.height, size.width};
}

std::optional<Verdict> judgeSize(std::string_view text, const Layout& grid, const BoardSymbols& symbols) {
    const Size given = *sizeIn(text);
    const Size size = grid.size();
    const Tally tally = tallyOf(text, symbols);
    if (isEitherWay(given, size) || given == symbols.knownSize()) {
        if (tally.strays > 0 || (tally.squares != size.width && !grid.blanksAreFloor))
            return Verdict::Text;
        return isSpacedOut(grid) && !grid.blanksAreFloor ? Verdict::ProbablyRow : Verdict::ProbablyText;
    }
    // Floor at the edge of a grid of blanks cannot be seen, so the size may be the larger.
    const bool roomy = std::min(given.width, given.height) >= std::min(size.width, size.height) &&
                       std::max(given.width, given.height) >= std::max(size.width, size.height);
    if (!grid.blanksAreFloor || !roomy || text.find_first_of(kCellSeparators) < text.size())
        return std::nullopt;
    return Verdict::ProbablyText;
}

} // namespace jobhunt::board
