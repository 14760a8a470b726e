#include "core/board/stages.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

namespace jobhunt::board {
namespace {

constexpr int kSquaresBeyondChance = 8;

/// How to count places along a line. They differ only where a square has two characters.
enum class Measure : std::uint8_t { Squares, FirstCharacters, LastCharacters };

/// The places of a row's squares, and last the place where its line ends.
std::vector<int> placesOf(const Row& row, Measure measure) {
    std::vector<int> places;
    int surplus = 0;
    for (const std::string_view cell : row.cells) {
        const int extra = static_cast<int>(cell.size()) - 1;
        places.push_back(static_cast<int>(row.line->offsetOf(cell)) - surplus +
                         (measure == Measure::LastCharacters ? extra : 0));
        surplus += measure == Measure::Squares ? extra : 0;
    }
    // Separators after a row pad a spreadsheet's line, and are no floor.
    places.push_back(static_cast<int>(row.line->text.find_last_not_of(kCellSeparators) + 1) - surplus);
    return places;
}

/// The places at which squares stand: from `first` to `last`, at multiples of `step`.
struct Raster {
    Measure measure = Measure::Squares;
    int first = std::numeric_limits<int>::max();
    int last = 0;
    int step = 0;
    int squares = 0;

    [[nodiscard]] int width() const { return (last - first) / step + 1; }
};

Raster rasterOf(const Layout& squares, Measure measure) {
    Raster raster{measure};
    for (const Row& row : squares.rows) {
        const std::vector<int> places = placesOf(row, measure);
        for (const int place : std::span(places).first(row.cells.size())) {
            if (raster.squares++ > 0)
                raster.step = std::gcd(raster.step, place - raster.first);
            raster.first = std::min(raster.first, place);
            raster.last = std::max(raster.last, place);
        }
    }
    raster.first = std::min(raster.first, raster.last);
    raster.step = std::max(raster.step, 1);
    return raster;
}

/// The squares at their places, with a blank cell wherever the raster has none.
Layout spreadOut(Layout layout, const Raster& raster) {
    const int origin = raster.first % raster.step;
    for (Row& row : layout.rows) {
        const std::vector<int> places = placesOf(row, raster.measure);
        std::vector<std::string_view> cells;
        for (int place = origin; place < places.back(); place += raster.step)
            cells.push_back(std::string_view(row.line->text).substr(place, 0));
        for (std::size_t at = 0; at < row.cells.size(); ++at)
            cells[(places[at] - origin) / raster.step] = row.cells[at];
        row.cells = std::move(cells);
    }
    layout.packed = raster.step == 1;
    return layout;
}

/// Whether all rows that have squares agree in what `property` gives.
template <class Property>
bool rowsAgree(const Layout& layout, Property property) {
    std::set<std::invoke_result_t<Property, const Row&>> values;
    for (const Row& row : layout.rows)
        if (!row.line->blank())
            values.insert(std::invoke(property, row));
    return values.size() <= 1;
}

/// Whether some row has a blank before its last square, other than the indentation of them all.
bool hasGap(const Layout& squares, const Raster& raster) {
    return std::ranges::any_of(squares.rows, [&](const Row& row) {
        const std::vector<int> places = placesOf(row, raster.measure);
        return row.width() > 0 && row.width() <= (places[row.width() - 1] - raster.first) / raster.step;
    });
}

Layout withAmbiguousSpaces(Layout layout) {
    layout.ambiguity = Message::tr(
        "the spaces in this board may be floor or only gaps between squares: write floor as \".\", and leave the gaps out");
    return layout;
}

Layout whereFloorIsWritten(Layout squares, const Raster& raster, const BoardSymbols& symbols,
                           int knownWidth) {
    Layout words;
    int wordCount = 0;
    int squareCount = 0;
    bool oneSquareEach = true;
    bool mixesGaps = false; // In one row, some squares touch and some stand apart.
    for (const Row& row : squares.rows) {
        words.rows.push_back({row.line, wordsOf(row.line->text)});
        wordCount += words.rows.back().width();
        squareCount += row.width();
        mixesGaps = mixesGaps || (words.rows.back().width() > 1 && words.rows.back().width() < row.width());
        for (const std::string_view word : words.rows.back().cells)
            oneSquareEach = oneSquareEach && (isNumber(word) || symbols.isSquare(word));
    }
    const int height = static_cast<int>(std::ranges::count_if(words.rows, &Row::width));
    // In `H . 12` over `. . Q`, the 12 was meant as one square.
    if (oneSquareEach && wordCount > height && rowsAgree(words, &Row::width))
        return words;
    // If nearly all squares stand apart, those that touch are a slip.
    const bool spacedOut = wordCount > height && 4 * wordCount > 3 * squareCount;
    squares.packed = !spacedOut;
    if (!hasGap(squares, raster) || (spacedOut && raster.step == 1) ||
        (squareCount == knownWidth * height && rowsAgree(squares, &Row::width)))
        return squares;

    Layout spread = spreadOut(squares, raster);
    const int end = raster.last / raster.step + 1;
    if (!rowsAgree(squares, &Row::width))
        return spread;
    if (!rowsAgree(spread, [&](const Row& row) { return std::min(row.width(), end); }))
        return mixesGaps ? spread : squares;
    const bool sameGaps = rowsAgree(squares, [&](const Row& row) { return placesOf(row, raster.measure); });
    return sameGaps ? withAmbiguousSpaces(squares) : spread;
}

Layout whereFloorIsBlank(const Layout& squares, Raster raster, int knownWidth) {
    Raster packed = rasterOf(squares, Measure::Squares);
    packed.step = 1;
    const bool framed = std::ranges::any_of(squares.rows, [](const Row& row) { return row.line->framed; });
    bool sure = true;
    if (raster.step > 1 && knownWidth > 0) // No smaller step must fit as well.
        sure = packed.width() > knownWidth && 2 * raster.width() - 1 > knownWidth;
    else if (framed && raster.step % 2 == 0 && raster.first % 2 == 1) // as the console draws it
        raster.step = 2;
    else if (raster.step == 1 || (raster.step > 2 && raster.width() == 2))
        raster = packed;
    else // A row with a square at every step shows that the spaces are gaps, and so do many squares in step.
        sure = std::ranges::max(squares.rows, {}, &Row::width).width() == raster.width() ||
               raster.squares >= kSquaresBeyondChance;
    Layout layout = spreadOut(squares, raster);
    layout.fillsRows = raster.step > 1 || framed || hasGap(squares, packed) || knownWidth > packed.width() ||
                       std::ranges::any_of(layout.rows, [&](const Row& row) {
                           return !row.line->blank() && row.cells.back().empty();
                       });
    return sure ? layout : withAmbiguousSpaces(layout);
}

} // namespace

Layout splitAtSpaces(std::span<const Line> lines, const BoardSymbols& symbols, bool floorIsWritten,
                     int knownWidth) {
    Layout squares;
    for (const Line& line : lines)
        squares.rows.push_back({&line, symbols.piecesOf(line.text)});
    Raster raster = rasterOf(squares, Measure::Squares);
    for (const Measure measure : {Measure::FirstCharacters, Measure::LastCharacters})
        if (const Raster other = rasterOf(squares, measure); raster.step == 1 && other.step > 1)
            raster = other;
    return floorIsWritten ? whereFloorIsWritten(squares, raster, symbols, knownWidth)
                          : whereFloorIsBlank(squares, raster, knownWidth);
}

} // namespace jobhunt::board
