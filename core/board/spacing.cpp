#include "core/board/spacing.h"

#include "core/board/words.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

namespace jobhunt::board {
namespace {

/// So many squares at even distances show that the spaces only stand between them.
constexpr int kSquaresOfARow = 3;
constexpr int kSquaresOfAGrid = 6;
constexpr int kWidestStep = 4;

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
    const std::size_t end = row.line->text.find_last_not_of(kCellSeparators) + 1;
    places.push_back(static_cast<int>(end) - surplus);
    return places;
}

/// The places at which squares stand: from `first` to `last`, at multiples of `step`.
struct Raster {
    Measure measure = Measure::Squares;
    int first = std::numeric_limits<int>::max();
    int last = 0;
    int step = 0;
    int squares = 0;
    int length = 0; ///< Of the longest line.

    [[nodiscard]] int width() const { return (last - first) / step + 1; }
};

Raster rasterOf(const Layout& layout, Measure measure) {
    Raster raster{measure};
    std::optional<int> anchor;
    for (const Row& row : layout.rows) {
        const std::vector<int> places = placesOf(row, measure);
        raster.squares += row.width();
        raster.length = std::max(raster.length, places.back());
        for (const int place : std::span(places).first(row.cells.size())) {
            anchor = anchor.value_or(place);
            raster.first = std::min(raster.first, place);
            raster.last = std::max(raster.last, place);
            raster.step = std::gcd(raster.step, place - *anchor);
        }
    }
    raster.step = std::max(raster.step, 1);
    return raster;
}

/// Whether squares that are all a multiple of the raster's step apart are so by design, and not by chance.
bool isSpacedBy(const Raster& raster, const Layout& layout, int knownWidth) {
    if (knownWidth > 0)
        return raster.width() <= knownWidth &&
               (raster.last - raster.first >= knownWidth || raster.length > knownWidth + 1);
    const bool paddedFrame = layout.rows.front().line->framed && raster.step == 2 && raster.first % 2 == 1 &&
                             raster.length % 2 == 1;
    const int longest = layout.size().width;
    const bool fullRow = longest == raster.width() && (longest >= kSquaresOfARow || raster.step == 2);
    return paddedFrame || fullRow || (raster.squares >= kSquaresOfAGrid && raster.width() >= kSquaresOfARow);
}

/// The raster of squares that have spaces between them, if the grid shows one.
std::optional<Raster> spacedRaster(const Layout& layout, int knownWidth) {
    for (const Measure measure : {Measure::Squares, Measure::FirstCharacters, Measure::LastCharacters}) {
        Raster raster = rasterOf(layout, measure);
        const int distance = raster.step;
        for (raster.step = 2; raster.step <= kWidestStep; ++raster.step)
            if (distance % raster.step == 0 && isSpacedBy(raster, layout, knownWidth))
                return raster;
        raster.step = distance;
        if (distance > kWidestStep && isSpacedBy(raster, layout, knownWidth))
            return raster;
    }
    return std::nullopt;
}

void spreadOut(Layout& layout, const Raster& raster) {
    const int origin = raster.first % raster.step;
    for (Row& row : layout.rows) {
        const std::vector<int> places = placesOf(row, raster.measure);
        std::vector<std::string_view> cells((places.back() - origin + raster.step - 1) / raster.step);
        for (std::size_t at = 0; at < row.cells.size(); ++at)
            cells[(places[at] - origin) / raster.step] = row.cells[at];
        row.cells = std::move(cells);
    }
}

/// In `H . 12` over `. . Q`, the 12 was meant as one square.
void keepNumbersWhole(Layout& layout, const BoardSymbols& symbols) {
    const auto isOneSquare = [&](std::string_view word) { return isNumber(word) || symbols.isSquare(word); };
    std::vector<Row> rows;
    std::set<int> widths;
    for (const Row& row : layout.rows) {
        rows.push_back({row.line, wordsOf(row.line->text)});
        if (!std::ranges::all_of(rows.back().cells, isOneSquare))
            return;
        if (!row.cells.empty())
            widths.insert(rows.back().width());
    }
    if (widths.size() == 1 && *widths.begin() > 1)
        layout.rows = std::move(rows);
}

/// Lines that are equally long, with gaps in different places, look as if the gaps were squares.
bool gapsLookLikeFloor(const Layout& layout) {
    std::set<std::vector<int>> patterns;
    std::set<int> lengths;
    for (const Row& row : layout.rows) {
        if (!row.cells.empty()) {
            const std::vector<int> places = placesOf(row, Measure::Squares);
            patterns.insert(places);
            lengths.insert(places.back());
        }
    }
    const auto squaresTouch = [](const Row& row) {
        return wordsOf(row.line->text).size() < row.cells.size();
    };
    return patterns.size() > 1 && lengths.size() == 1 && std::ranges::any_of(layout.rows, squaresTouch);
}

} // namespace

Layout splitIntoSquares(std::span<const Line> lines, const BoardSymbols& symbols, bool floorIsWritten,
                        int knownWidth) {
    Layout layout;
    for (const Line& line : lines)
        layout.rows.push_back({&line, piecesOf(line.text, symbols)});
    const Message notFloor = Message::tr("spaces were read as gaps between squares, not as floor");

    if (floorIsWritten) {
        if (gapsLookLikeFloor(layout))
            layout.notes.push_back(notFloor);
        keepNumbersWhole(layout, symbols);
    } else if (const std::optional<Raster> spaced = spacedRaster(layout, knownWidth)) {
        spreadOut(layout, *spaced);
        layout.blanksAreFloor = true;
        if (knownWidth == 0 && !lines.front().framed)
            layout.notes.push_back(notFloor);
    } else {
        Raster packed = rasterOf(layout, Measure::Squares);
        if (packed.step > 1 && knownWidth == 0)
            layout.notes.push_back(Message::tr("spaces were read as floor, not as gaps between squares"));
        packed.step = 1;
        const bool anyGap = std::ranges::any_of(layout.rows, [&](const Row& row) {
            const std::vector<int> places = placesOf(row, Measure::Squares);
            const int filled = std::min(places.back(), packed.last + 1) - packed.first;
            return row.line->framed || (!row.cells.empty() && row.width() < filled);
        });
        if (anyGap || knownWidth > packed.width()) {
            spreadOut(layout, packed);
            layout.blanksAreFloor = true;
        }
    }
    return layout;
}

} // namespace jobhunt::board
