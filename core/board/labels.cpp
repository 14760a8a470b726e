#include "core/board/labels.h"

#include "core/board/words.h"
#include "core/text.h"

#include <algorithm>

namespace jobhunt::board {
namespace {

constexpr std::size_t kLongestLabel = 2;
constexpr int kDigits = 10;
constexpr int kLetters = 26;
/// Letters count from here, so that no letter follows a number.
constexpr int kBeforeA = 1000;

/// The value of a label: a number, or letters as a spreadsheet counts them.
std::optional<int> valueOf(std::string_view label) {
    const bool number = isNumber(label);
    if (label.empty() || label.size() > kLongestLabel || (!number && !std::ranges::all_of(label, isLetter)))
        return std::nullopt;
    int value = 0;
    for (const char character : label)
        value =
            number ? value * kDigits + (character - '0') : value * kLetters + (raised(character) - 'A' + 1);
    return number ? value : kBeforeA + value;
}

bool isFirst(std::optional<int> value) {
    return value == 0 || value == 1 || value == kBeforeA + 1;
}

bool countsUp(std::span<const std::string_view> labels) {
    if (labels.size() < 2 || !isFirst(valueOf(labels.front())))
        return false;
    int expected = *valueOf(labels.front());
    // Above squares of one character, there is room only for the last digit.
    return std::ranges::all_of(labels, [&](std::string_view label) {
        const int value = expected++;
        return valueOf(label) == value || (value < kBeforeA && valueOf(label) == value % kDigits);
    });
}

struct RowLabel {
    std::string_view name;
    int value = 0;
    std::size_t end = 0; ///< Where the rest of the line begins.
    bool punctuated = false;
};

std::optional<RowLabel> rowLabelOf(const Line& line, const BoardSymbols& symbols) {
    const std::string_view text = line.text;
    const std::size_t begin = std::min(text.find_first_not_of(kGaps), text.size());
    const std::size_t nameEnd = std::min(text.find_first_of(";,\t :)", begin), text.size());
    const std::string_view name = text.substr(begin, nameEnd - begin);
    const std::optional<int> value = valueOf(name);
    if (!value || tallyOf(text.substr(nameEnd), symbols).prose)
        return std::nullopt;
    const bool punctuated = consistsOf(text.substr(nameEnd, 1), ":)");
    const std::size_t next = text.find_first_not_of(' ', nameEnd);
    const bool cell = next < text.size() && kCellSeparators.find(text[next]) != std::string_view::npos;
    return RowLabel{name, *value, cell ? next + 1 : std::min(nameEnd + (punctuated ? 2 : 1), text.size()),
                    punctuated};
}

using RowLabels = std::vector<std::optional<RowLabel>>;

/// The end of the lines from `begin` on whose labels count up or down.
std::size_t endOfRun(const RowLabels& labels, std::size_t begin) {
    std::size_t end = begin + 1;
    if (end == labels.size() || !labels[end])
        return end;
    const int step = labels[end]->value < labels[begin]->value ? -1 : 1;
    while (end < labels.size() && labels[end] && labels[end]->value == labels[end - 1]->value + step)
        ++end;
    return end;
}

Line withoutLabel(const Line& line, const RowLabel& label, bool repeated) {
    std::size_t begin = label.end;
    if (label.punctuated && line.text[begin - 1] != ' ' &&
        begin > line.offsetOf(label.name) + label.name.size() + 1)
        --begin;
    const std::size_t end = repeated ? line.offsetOf(wordsOf(line.text).back()) - 1 : line.text.size();
    Line row = line.part(begin, std::max(begin, end));
    row.labelled = true;
    return row;
}

} // namespace

int columnLabelsIn(std::string_view text) {
    std::vector<std::string_view> labels = wordsOf(text);
    if (labels.size() == 1) {
        const std::string_view packed = labels.front();
        labels.clear();
        for (std::size_t at = 0; at < packed.size(); ++at)
            labels.push_back(packed.substr(at, 1));
        return countsUp(labels) ? static_cast<int>(labels.size()) : 0;
    }
    if (countsUp(labels))
        return static_cast<int>(labels.size());
    const bool afterCorner = !labels.empty() && countsUp(std::span(labels).subspan(1));
    return afterCorner ? static_cast<int>(labels.size()) - 1 : 0;
}

std::optional<LabelledRows> findLabelledRows(const Lines& lines, const BoardSymbols& symbols) {
    RowLabels labels;
    for (const Line& line : lines)
        labels.push_back(rowLabelOf(line, symbols));

    LabelledRows best;
    int mostMarks = 0;
    for (std::size_t begin = 0; begin < lines.size();) {
        const std::size_t end = labels[begin] ? endOfRun(labels, begin) : begin;
        int marks = 0;
        for (std::size_t at = begin; at < end; ++at)
            marks += tallyOf(std::string_view(lines[at].text).substr(labels[at]->end), symbols).marks;
        if (marks > mostMarks && isFirst(std::min(labels[begin]->value, labels[end - 1]->value))) {
            best = {begin, end};
            mostMarks = marks;
        }
        // The last line of a run may be the first of one that counts the other way.
        begin = end > begin + 2 ? end - 1 : begin + 1;
    }
    if (mostMarks == 0)
        return std::nullopt;

    // The first of the column labels may look like the label of a row, next to a 0.
    const bool beforeFirstRow =
        labels[best.begin]->value == 0 || (best.end == best.begin + 2 && labels[best.begin + 1]->value == 0);
    const bool headed = best.begin > 0 && columnLabelsIn(lines[best.begin - 1].text) > 0;
    if (!headed && beforeFirstRow && columnLabelsIn(lines[best.begin].text) > 0)
        ++best.begin;

    bool repeated = best.end > best.begin + 1; // on the right, as round a chessboard
    for (std::size_t at = best.begin; at < best.end; ++at) {
        const std::vector<std::string_view> words = wordsOf(lines[at].text);
        repeated = repeated && words.size() > 1 && words.back() == labels[at]->name;
    }
    for (std::size_t at = best.begin; at < best.end; ++at) {
        best.rows.push_back(withoutLabel(lines[at], *labels[at], repeated));
        best.couldBeSquares =
            best.couldBeSquares && symbols.isSquare(labels[at]->name) && !labels[at]->punctuated;
    }
    return best.rows.empty() ? std::nullopt : std::optional(std::move(best));
}

} // namespace jobhunt::board
