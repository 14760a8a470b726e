#include "core/board/grid_search.h"

#include "core/board/labelled_grid.h"
#include "core/board/labels.h"
#include "core/board/neighbours.h"
#include "core/board/words.h"
#include "core/text.h"

#include <algorithm>
#include <utility>

namespace jobhunt::board {
namespace {

constexpr int kUp = -1;
constexpr int kDown = 1;
/// A row may well be 12 by chance, but 123 is worth a note.
constexpr int kFewestPackedLabels = 3;

/// Starts from the lines that are surely rows, and takes in their neighbours one by one.
class GridSearch {
public:
    GridSearch(const Lines& lines, const BoardSymbols& symbols)
        : lines_(lines), symbols_(symbols), known_(symbols.knownSize()) {}

    Layout run() {
        findSureRows();
        core_ = layoutOf(first_, last_);
        if (core_.size().height > symbols_.largest.height)
            return core_;
        top_ = reach(first_, kUp);
        bottom_ = reach(last_, kDown);
        spareRows_ = static_cast<int>(std::count_if(lines_.begin() + top_, lines_.begin() + bottom_ + 1,
                                                    [](const Line& line) { return !line.blank(); })) -
                     symbols_.largest.height;
        const int first = grow(first_, kUp);
        const int last = grow(last_, kDown);
        Layout layout = layoutOf(first, last);
        noteColumnNumbers(layout);
        layout.notes.insert(layout.notes.end(), notes_.begin(), notes_.end());
        return layout;
    }

private:
    [[nodiscard]] bool exists(int at) const { return at >= 0 && at < std::ssize(lines_); }
    [[nodiscard]] Tally tallyAt(int at) const { return tallyOf(lines_[at].text, symbols_); }
    [[nodiscard]] Layout layoutOf(int first, int last) const {
        return layOut(std::span(lines_).subspan(first, last - first + 1), symbols_, known_);
    }
    [[nodiscard]] bool isHyphens(int at) const {
        const std::vector<std::string_view> words = wordsOf(lines_[at].text);
        return words.size() == 1 && consistsOf(words.front(), "-");
    }

    void findSureRows() {
        const auto findAll = [&](auto isRow) {
            first_ = static_cast<int>(std::ranges::find_if(lines_, isRow) - lines_.begin());
            last_ = static_cast<int>(lines_.rend() - std::find_if(lines_.rbegin(), lines_.rend(), isRow)) - 1;
            return first_ <= last_;
        };
        const auto mostlySquares = [&](const Line& line) {
            const Tally tally = tallyOf(line.text, symbols_);
            return tally.squares > 0 && tally.squares >= tally.strays;
        };
        if (findAll([&](const Line& line) { return isSurelyRow(line.text, symbols_); }) ||
            findAll(mostlySquares))
            return;
        if (!findAll([](const Line& line) { return !line.blank(); }))
            throw errorInLine(1, Message::tr("the file is empty"));
        throw errorInLine(
            lines_[first_].number,
            Message::tr("there is text, but no board (the squares are %1)").arg(symbols_.legend()));
    }

    /// The farthest line of squares that can be reached without passing text.
    [[nodiscard]] int reach(int from, int step) const {
        for (int at = from + step; exists(at) && tallyAt(at).strays == 0; at += step)
            from = lines_[at].blank() ? from : at;
        return from;
    }

    /// The grid's last line in that direction, with the blank lines beyond it.
    int grow(int edge, int step) {
        // More rows than that are refused anyway, and each costs a look at the whole grid.
        for (int taken = 0; exists(edge + step) && taken <= symbols_.largest.height; edge += step) {
            const int at = edge + step;
            if (lines_[at].blank())
                continue;
            const Verdict verdict = judge(at, step);
            if (verdict == Verdict::ProbablyText)
                notes_.push_back(
                    Message::tr("line %1 was read as text, not as a row").arg(lines_[at].number));
            if (verdict == Verdict::ProbablyRow)
                notes_.push_back(
                    Message::tr("line %1 was read as a row, not as text").arg(lines_[at].number));
            if (verdict == Verdict::Text || verdict == Verdict::ProbablyText) {
                spareRows_ -= tallyAt(at).onlySquares() ? 1 : 0;
                break;
            }
            if (tallyAt(at).strays > 0) // a typo, which will end the reading
                return at;
            ++taken;
        }
        return edge;
    }

    Verdict judge(int at, int step) {
        const std::string& text = lines_[at].text;
        const Tally tally = tallyAt(at);
        const int width = core_.size().width;
        const bool heads = step == kUp && (at <= top_ || isHyphens(at - 1));
        if (heads && sizeIn(text) && (tally.strays > 0 || !std::exchange(sizeTried_, true)))
            if (const std::optional<Verdict> verdict = judgeSize(text, layoutOf(at + 1, bottom_), symbols_))
                return *verdict;
        if (tally.strays > 0)
            return takeColumnLabels(at) ? Verdict::Text : judgeText(text, core_, symbols_);
        if (isHyphens(at)) {
            const bool titled = exists(at + step) && tallyAt(at + step).strays > 0;
            const std::string_view title = titled ? trimmed(lines_[at + step].text) : "";
            const int opposite = step == kUp ? bottom_ : top_;
            return judgeHyphens({.count = tally.squares,
                                 .titleLength = static_cast<int>(title.find_last_not_of(kGaps) + 1),
                                 .mirrored = isHyphens(opposite),
                                 .surplus = spareRows_ > 0},
                                core_, symbols_);
        }
        const bool apart = lines_[at - step].text.empty() && tally.marks == 0 && !core_.blanksAreFloor;
        return apart && std::abs(tally.squares - width) > 1 ? Verdict::ProbablyText : Verdict::Row;
    }

    /// Whether a line that cannot be a row labels the columns. Then it gives the width.
    bool takeColumnLabels(int at) {
        const std::string& text = lines_[at].text;
        const int labels = columnLabelsIn(text);
        const std::vector<std::string_view> words = wordsOf(text);
        if (labels == 0)
            return false;
        const int width =
            layOut(std::span(lines_).subspan(first_, last_ - first_ + 1), symbols_, {labels, known_.height})
                .size()
                .width;
        if (labels == width && (words.size() == 1 || std::ssize(words) == labels)) {
            known_.width = labels;
            return true;
        }
        const bool mayBeTitle =
            words.size() == 1 ? !text.starts_with(' ') : std::ssize(words) > labels && labels != width - 1;
        if (!mayBeTitle && tallyAt(at).marks < tallyAt(at).strays && !tallyAt(at).prose)
            throw wrongLabelCount(lines_[at], labels, width);
        return false;
    }

    void noteColumnNumbers(const Layout& layout) {
        if (!symbols_.digitsAre || layout.rows.size() < 2)
            return;
        for (const Line* line : {layout.rows.front().line, layout.rows.back().line}) {
            const int labels = columnLabelsIn(line->text);
            const bool packed = wordsOf(line->text).size() == 1;
            if (labels >= std::max(layout.size().width - 1, packed ? kFewestPackedLabels : 2))
                notes_.push_back(Message::tr("line %1 was read as %2, not as column numbers")
                                     .arg(line->number)
                                     .arg(*symbols_.digitsAre));
        }
    }

    const Lines& lines_;
    const BoardSymbols& symbols_;
    Size known_;
    int first_ = 0; ///< The first and last line that is surely a row.
    int last_ = 0;
    int top_ = 0; ///< The first and last line that could be one.
    int bottom_ = 0;
    int spareRows_ = 0;      ///< How many more such lines there are than a board can have.
    bool sizeTried_ = false; ///< Each try lays the whole grid out, so rows get only one.
    Layout core_;
    std::vector<Message> notes_;
};

} // namespace

Layout findGrid(Lines& lines, const BoardSymbols& symbols) {
    std::vector<Message> notes;
    std::optional<Layout> layout = labelledGrid(lines, symbols, notes);
    if (!layout)
        layout = GridSearch(lines, symbols).run();
    layout->notes.insert(layout->notes.end(), notes.begin(), notes.end());
    return std::move(*layout);
}

} // namespace jobhunt::board
