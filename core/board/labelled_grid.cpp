#include "core/board/labelled_grid.h"

#include "core/board/labels.h"
#include "core/board/neighbours.h"
#include "core/board/words.h"

#include <algorithm>

namespace jobhunt::board {
namespace {

/// The lines next to the labelled ones, leaving out rules.
std::vector<const Line*> neighboursOf(const Lines& lines, const LabelledRows& labelled) {
    const auto counts = [](const Line& line) { return !consistsOf(line.text, "-= "); };
    std::vector<const Line*> neighbours;
    const auto above = std::find_if(lines.rend() - labelled.begin, lines.rend(), counts);
    if (above != lines.rend())
        neighbours.push_back(&*above);
    const auto below = std::find_if(lines.begin() + labelled.end, lines.end(), counts);
    if (below != lines.end())
        neighbours.push_back(&*below);
    return neighbours;
}

bool hasRowsOutside(const Lines& lines, const LabelledRows& labelled, const BoardSymbols& symbols) {
    const auto isRow = [&](const Line& line) {
        return isSurelyRow(line.text, symbols) && columnLabelsIn(line.text) == 0;
    };
    return std::any_of(lines.begin(), lines.begin() + labelled.begin, isRow) ||
           std::any_of(lines.begin() + labelled.end, lines.end(), isRow);
}

/// In `1 H.#`, the gap sets the label apart from squares that have none between them.
bool labelsStandApart(const LabelledRows& labelled, const BoardSymbols& symbols) {
    return std::ranges::all_of(labelled.rows, [&](const Line& row) {
        return wordsOf(row.text).size() == 1 && piecesOf(row.text, symbols).size() > 1;
    });
}

} // namespace

std::optional<Layout> labelledGrid(Lines& lines, const BoardSymbols& symbols, std::vector<Message>& notes) {
    // Labels say where the rows are, so blank lines mean nothing.
    Lines filled;
    std::ranges::remove_copy_if(lines, std::back_inserter(filled), &Line::blank);
    std::optional<LabelledRows> labelled = findLabelledRows(filled, symbols);
    if (!labelled || hasRowsOutside(filled, *labelled, symbols))
        return std::nullopt;
    const int height = static_cast<int>(labelled->rows.size());
    const Layout plain = layOut(labelled->rows, symbols, {symbols.knownSize().width, height});

    const Line* head = nullptr;
    bool unlabelledRow = false;
    for (const Line* line : neighboursOf(filled, *labelled)) {
        const Tally tally = tallyOf(line->text, symbols);
        if (columnLabelsIn(line->text) > 0)
            head = head ? head : line;
        else if (!isEitherWay(sizeIn(line->text), plain.size()) &&
                 (tally.strays == 0 || judgeText(line->text, plain, symbols) == Verdict::Row))
            unlabelledRow = true;
    }

    int width = symbols.knownSize().width;
    bool sure = !labelled->couldBeSquares && height > 1;
    bool likely = height > 1 && labelsStandApart(*labelled, symbols);
    if (head && !unlabelledRow) {
        const Tally tally = tallyOf(head->text, symbols);
        const int cornerZero = head->text.starts_with('0') ? 1 : 0;
        const int labels = columnLabelsIn(head->text);
        width = labels - cornerZero == plain.size().width ? plain.size().width : labels;
        const int found = layOut(labelled->rows, symbols, {width, height}).size().width;
        if (found != width && tally.strays > 0 && height > 1)
            throw wrongLabelCount(*head, width, found);
        // With a square in the corner, the lines are a board as they stand.
        const bool fits = found == width && (tally.strays > 0 || tally.squares == width);
        sure = sure || (fits && (tally.strays > 0 || !plain.blanksAreFloor));
        likely = likely || fits;
    }
    if (unlabelledRow || (!sure && !likely)) {
        if (height > 1 && symbols.digitsAre)
            notes.push_back(
                Message::tr("the first column was read as %1, not as row numbers").arg(*symbols.digitsAre));
        return std::nullopt;
    }

    lines = std::move(labelled->rows);
    Layout layout = layOut(lines, symbols, {width, height});
    if (!sure && symbols.digitsAre)
        layout.notes.push_back(
            Message::tr("the first column was read as row numbers, not as %1").arg(*symbols.digitsAre));
    return layout;
}

Error wrongLabelCount(const Line& line, int labels, int width) {
    return errorInLine(
        line.number,
        Message::tr("there are %1 column labels, but a row has %2 squares").arg(labels).arg(width));
}

} // namespace jobhunt::board
