#include "core/sketch.h"

#include "core/text.h"

#include <algorithm>

namespace jobhunt {
namespace {

/// A table with numbers above its columns and before its rows.
std::string labelledTableOf(const Sketch& sketch) {
    std::string text;
    for (int x = 0; x < sketch.size().width; ++x)
        text.append(",").append(std::to_string(x + 1));
    for (const Position square : sketch.size().squares()) {
        if (square.x == 0)
            text.append("\n").append(std::to_string(square.y + 1));
        text.append(",").append(sketch[square]);
    }
    return text + '\n';
}

/// The lines above and below the rows of a board file. With `wordsOnly`, those that describe the old rows are
/// left out, such as a size, labels or a frame.
std::array<std::string, 2> textAround(std::string_view text, const BoardSymbols& symbols, bool wordsOnly) {
    std::array<std::string, 2> around;
    try {
        const BoardFile file = BoardFile::read(text, symbols);
        const int first = file[{0, 0}].line;
        const int last = file[{0, file.size().height - 1}].line;
        for (const board::Line& line : board::linesOf(text))
            if ((line.number < first || line.number > last) &&
                (!wordsOnly || line.blank() || symbols.tallyOf(line.text).prose))
                around[line.number < first ? 0 : 1].append(line.source).append("\n");
    } catch (const Error&) {
        return {}; // It is no board, so it has no notes.
    }
    return around;
}

} // namespace

Sketch sketchOf(const BoardFile& file) {
    Sketch sketch(file.size());
    for (const Position square : file.size().squares())
        sketch[square] = file[square].symbol;
    return sketch;
}

Sketch resized(const Sketch& sketch, Size size, std::string_view floor) {
    Sketch result(size, floor);
    for (const Position square : size.squares())
        if (sketch.size().contains(square))
            result[square] = sketch[square];
    return result;
}

std::vector<std::string> rowsOf(const Sketch& sketch, const BoardSymbols& symbols) {
    const bool spaced =
        std::ranges::any_of(symbols.squares, [](std::string_view symbol) { return symbol.size() > 1; });
    std::vector<std::string> rows(sketch.size().height);
    for (const Position square : sketch.size().squares())
        rows[square.y].append(spaced && square.x > 0 ? " " : "").append(sketch[square]);
    return rows;
}

// Plain rows can be misread: rewards such as 123 look like labels, and a row of lifts like a title.
std::string fileTextOf(const Sketch& sketch, const BoardSymbols& symbols, std::string_view earlier) {
    for (const std::string& rows : {joined(rowsOf(sketch, symbols), "\n") + '\n', labelledTableOf(sketch)}) {
        for (const bool wordsOnly : {false, true}) {
            auto [text, below] = textAround(earlier, symbols, wordsOnly);
            try {
                if (sketchOf(BoardFile::read(text.append(rows).append(below), symbols)) == sketch)
                    return text;
            } catch (const Error&) {
                continue;
            }
        }
    }
    throw Error(Message::tr("a file of this board would be read as another board: add a row of floor"));
}

} // namespace jobhunt
