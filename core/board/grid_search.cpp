#include "core/board/stages.h"

#include "core/text.h"

#include <algorithm>
#include <utility>

namespace jobhunt::board {
namespace {

constexpr int kUp = -1;
constexpr int kDown = 1;

Error labelsOrRewards(const Line& line) {
    return line.error(Message::tr("these numbers may be labels or rewards: if they are labels, delete them; "
                                  "if they are rewards, label both the rows and the columns"));
}

/// Whether a line beside the grid, which has more than squares in it, is a row with a typo and not text.
bool hasShapeOfRow(const Line& line, const Layout& grid, const BoardSymbols& symbols) {
    const Tally tally = symbols.tallyOf(line.text);
    const std::vector<std::string_view> words = wordsOf(line.text);
    const int pieces = tally.squares + tally.strays;
    const auto fits = [&](auto count) { return grid.fillsRows ? count <= grid.width : count == grid.width; };
    // An old code page has one byte for an editor's ellipsis, and a row of those must not pass for a title.
    const auto keptItsDots = [](const Row& row) {
        return row.line->source.find("...") != std::string_view::npos;
    };
    const bool straysAreUnreadable = std::ranges::count(line.source, kUnreadable.back()) == tally.strays;
    if (straysAreUnreadable && tally.squares + 3 * tally.strays == grid.width && grid.packed &&
        !grid.fillsRows && std::ranges::none_of(grid.rows, keptItsDots))
        return true;
    if (consistsOf(trimmed(line.text), "=`~*_>[]{},")) // a rule, a code fence, a prompt or the end of a list
        return false;
    if (!tally.prose)
        return tally.marks > tally.strays || pieces == grid.width ||
               (fits(pieces) && (tally.marks > 0 || std::ssize(words) == pieces)) ||
               (std::abs(pieces - grid.width) == 1 && tally.squares >= tally.strays);

    const auto isMark = [&](std::string_view word) { return symbols.isSquare(word) && !isNumber(word); };
    const auto isSquares = [&](std::string_view word) { return symbols.tallyOf(word).onlySquares(); };
    const std::string start = line.text.substr(0, line.offsetOf(*std::ranges::find_if_not(words, isSquares)));
    const bool wordForSquare = 2 * std::ranges::count_if(words, isMark) > std::ssize(words) &&
                               (fits(std::ssize(words)) || line.hasSeparator());
    const bool wordAmongSquares = words.size() == 1 && pieces == grid.width && 2 * tally.marks >= pieces;
    const bool commentedRow =
        symbols.tallyOf(start).squares == grid.width && !consistsOf(start, "#- 123456789");
    return wordForSquare || wordAmongSquares || commentedRow;
}

/// Starts from the lines that are surely rows, and takes in their neighbours one by one.
class GridSearch {
public:
    GridSearch(const Lines& lines, const BoardSymbols& symbols)
        : lines_(lines), symbols_(symbols), known_(symbols.knownSize()) {}

    Layout run() {
        const auto isSurelyRow = [&](const Line& line) {
            return line.labelled() || symbols_.isSurelyRow(line.text);
        };
        const auto mayBeRow = [&](const Line& line) {
            return std::ranges::any_of(wordsOf(line.text, kCellSeparators), [&](std::string_view cell) {
                return consistsOf(cell, "01") ||
                       (symbols_.tallyOf(cell).marks > 0 && !symbols_.tallyOf(cell).prose);
            });
        };
        if (!startFrom(isSurelyRow) && !startFrom(mayBeRow)) {
            const auto text = std::ranges::find_if_not(lines_, &Line::blank);
            if (text == lines_.end())
                throw errorInLine(1, Message::tr("the file is empty"));
            throw text->error(Message::tr("there is text, but no board: %1").arg(symbols_.legend()));
        }
        core_ = layout();
        grow(last_, kDown);
        grow(first_, kUp);
        return layout();
    }

    bool foundColumnLabels = false;

private:
    [[nodiscard]] bool exists(int at) const { return at >= 0 && at < std::ssize(lines_); }
    [[nodiscard]] std::string_view textAt(int at) const { return exists(at) ? trimmed(lines_[at].text) : ""; }
    [[nodiscard]] Tally tallyAt(int at) const { return symbols_.tallyOf(textAt(at)); }
    [[nodiscard]] bool hasRowLabels() const { return std::ranges::any_of(lines_, &Line::labelled); }
    [[nodiscard]] Layout layout() const {
        return layOut(std::span(lines_).subspan(first_, last_ - first_ + 1), symbols_, known_);
    }

    template <class Predicate>
    bool startFrom(Predicate predicate) {
        // Column labels may be nothing but squares: a floor's letters, or numbers with a # in the corner.
        const bool mayBeHeaded = symbols_.anyLetter || hasRowLabels();
        const auto isRow = [&](const Line& line) {
            return predicate(line) && (line.labelled() || !mayBeHeaded || columnLabelsIn(line.text) == 0);
        };
        first_ = static_cast<int>(std::ranges::find_if(lines_, isRow) - lines_.begin());
        last_ = static_cast<int>(lines_.rend() - std::find_if(lines_.rbegin(), lines_.rend(), isRow)) - 1;
        return first_ <= last_;
    }

    /// Blank lines beyond the last row stay in, since they may be floor; but those beside text only set it
    /// apart.
    void grow(int& edge, int step) {
        // More rows than a board can have are refused anyway, and each may cost a look at the whole file.
        for (int taken = 0; exists(edge + step) && taken <= symbols_.largest.height; edge += step) {
            if (lines_[edge + step].blank())
                continue;
            if (!isRow(edge + step, step))
                break;
            ++taken;
        }
        if (tallyAt(edge + step).prose && !symbols_.keepsEmptyRows())
            while (lines_[edge].blank() && !lines_[edge].framed && !lines_[edge].labelled())
                edge -= step;
    }

    bool isRow(int at, int step) {
        if (isHyphens(textAt(at)))
            return areHyphensRow(at, step);
        const Tally tally = tallyAt(at);
        // Numbers with a row or with labels beyond them are rewards.
        const bool hemmedIn = (tallyAt(at + step).onlySquares() && !isHyphens(textAt(at + step))) ||
                              columnLabelsIn(textAt(at + step)) > 0;
        if (tally.onlySquares() && hemmedIn && !symbols_.anyLetter && !hasRowLabels())
            return true;
        if (takeColumnLabels(lines_[at]) || (step == kUp && isSize(lines_[at])))
            return false;
        if (!tally.onlySquares())
            return isRowOfLifts(lines_[at].text) || hasShapeOfRow(lines_[at], core_, symbols_);
        const bool setApart = textAt(at - step).empty() && !core_.fillsRows;
        return !setApart || tally.marks > 0 || std::abs(tally.squares - core_.width) <= 1;
    }

    /// Many lifts side by side look like a word, but most of their letters have just one partner.
    [[nodiscard]] bool isRowOfLifts(const std::string& row) const {
        std::string all;
        for (const Line& line : lines_)
            all += line.text.size() == row.size() ? lowered(line.text) : "";
        const auto isDoor = [&](char c) { return isLetter(c) && std::ranges::count(all, lowered(c)) == 2; };
        return symbols_.anyLetter && std::ssize(row) == core_.width && symbols_.tallyOf(row).strays == 0 &&
               2 * std::ranges::count_if(row, isDoor) > std::ranges::count_if(row, isLetter);
    }

    /// Hyphens may be squares, a title's underline or a rule.
    [[nodiscard]] bool areHyphensRow(int at, int step) const {
        const int count = static_cast<int>(std::ranges::count(textAt(at), '-'));
        const bool titled = tallyAt(at + step).strays > 0 || tallyAt(at + step).prose;
        const int excess = std::abs(count - core_.width);
        if (!symbols_.isSquare("-"))
            return excess == 0 && !titled;
        if (symbols_.fixedSize) {
            const auto hasSquares = [&](const Line& line) {
                return symbols_.tallyOf(line.text).onlySquares();
            };
            const bool spare = core_.fillsRows || std::ranges::count_if(lines_, hasSquares) > known_.height;
            return excess == 0 && (!spare || (!titled && core_.packed));
        }
        const bool underline = titled && (excess > 1 || count == std::ssize(textAt(at + step)));
        if (excess > 0) // A wall of the wrong length is a row, so that it is reported.
            return core_.packed && !underline && !lines_[at - step].blank();
        if (!titled || step == kDown || isHyphens(layout().rows.back().line->text))
            return true;
        if (!core_.packed)
            return false;
        throw lines_[at].error(
            Message::tr("these hyphens may be walls or an underline: write walls as #, or underline with ="));
    }

    /// Whether a line labels the columns. Then it gives the width.
    bool takeColumnLabels(const Line& line) {
        const bool labelledRows = hasRowLabels();
        const bool rewards = symbols_.tallyOf(line.text).onlySquares() && !symbols_.anyLetter;
        const int words = static_cast<int>(wordsOf(line.text).size());
        int labels = columnLabelsIn(line.text);
        const bool corner = words > labels;
        if (labels == 0 || (corner && !labelledRows))
            return false;
        if (rewards && (corner || !labelledRows)) {
            // With one number less, the rows may have labels too, and wrong ones.
            const bool fits = labels >= core_.width ||
                              (labels == core_.width - 1 && core_.rows[0].line->text.starts_with('1'));
            if (fits && (words > 1 || labels > 2))
                throw labelsOrRewards(line);
            return false;
        }
        if (labelledRows && line.text.starts_with('0') && labels == core_.width + 1)
            --labels; // The 0 is the corner.
        const int before = std::exchange(known_.width, labels);
        const Layout grid = layout();
        const auto hasTypo = [&](const Row& row) { return symbols_.tallyOf(row.line->text).strays > 0; };
        if (grid.width == labels || std::ranges::any_of(grid.rows, hasTypo)) // A typo is the better error.
            return foundColumnLabels = true;
        known_.width = before;
        if (words > 1 && !symbols_.tallyOf(line.text).onlySquares())
            throw line.error(Message::tr("there are %1 column labels, but a row has %n square(s)", nullptr,
                                         static_cast<int>(core_.width))
                                 .arg(labels));
        return false;
    }

    /// Whether the line above the rows gives their size, as `2 5` or `5x2` does, either way round.
    [[nodiscard]] bool isSize(const Line& line) const {
        const std::vector<std::string_view> numbers = wordsOf(line.text, ";,\t xX*");
        const auto isSide = [](std::string_view number) { return isNumber(number) && number.size() <= 2; };
        if (numbers.size() != 2 || !std::ranges::all_of(numbers, isSide))
            return false;
        const Size given{std::stoi(std::string(numbers[0])), std::stoi(std::string(numbers[1]))};
        const Layout grid = layout();
        const Size size{grid.width, static_cast<int>(grid.rows.size())};
        const bool fits = given == size || given == Size{size.height, size.width};
        const bool rewards = symbols_.tallyOf(line.text).onlySquares();
        const bool wholeRow = rewards && size.width == 2 && !grid.packed && !hasRowLabels();
        if (fits && wholeRow)
            throw labelsOrRewards(line);
        // Floor at the edge of a grid of blanks cannot be seen, so the size may be the larger.
        if (fits || wholeRow ||
            (rewards && grid.fillsRows && (line.hasSeparator() || given.area() < size.area())))
            return fits;
        throw line.error(Message::tr("this line gives a size, but the board below is %1 by %2 squares")
                             .arg(size.width)
                             .arg(size.height));
    }

    const Lines& lines_;
    const BoardSymbols& symbols_;
    Size known_;
    int first_ = 0; ///< The grid's first and last line so far.
    int last_ = 0;
    Layout core_; ///< Of the lines that are surely rows.
};

} // namespace

Layout findGrid(Lines& lines, const BoardSymbols& symbols) {
    if (Lines cut = withoutRowLabels(lines, symbols); !cut.empty()) {
        GridSearch search(cut, symbols);
        Layout layout = search.run();
        const auto isLabelled = [](const Row& row) { return row.line->labelled(); };
        if (std::ranges::all_of(layout.rows, isLabelled) &&
            (layout.rows.size() > 1 || search.foundColumnLabels)) {
            // Numbers could be rewards. They are labels if both sides have them, or if a gap sets them apart.
            const auto isReward = [&](const Row& row) {
                return isNumber(row.line->label) && symbols.isSquare(row.line->label);
            };
            if (std::ranges::all_of(layout.rows, isReward) && !search.foundColumnLabels &&
                (!layout.packed || layout.fillsRows || layout.width == 1))
                throw labelsOrRewards(*layout.rows.front().line);
            lines.swap(cut);
            return layout;
        }
    }
    return GridSearch(lines, symbols).run();
}

} // namespace jobhunt::board
