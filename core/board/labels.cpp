#include "core/board/stages.h"

#include "core/text.h"

#include <algorithm>

namespace jobhunt::board {
namespace {

/// Letters count from here, so that no letter follows a number.
constexpr int kLabelA = 1000;

/// The value of a label: a number, or letters as a spreadsheet counts them.
std::optional<int> valueOf(std::string_view label) {
    if (label.empty() || label.size() > 2)
        return std::nullopt;
    if (isNumber(label))
        return std::stoi(std::string(label));
    if (!std::ranges::all_of(label, isLetter))
        return std::nullopt;
    return kLabelA + (raised(label.back()) - 'A') +
           (label.size() > 1 ? 26 * (raised(label[0]) - 'A' + 1) : 0);
}

bool isFirst(std::optional<int> value) {
    return value == 0 || value == 1 || value == kLabelA;
}

bool countsUp(std::span<const std::string_view> labels) {
    if (labels.size() < 2 || !isFirst(valueOf(labels.front())))
        return false;
    int expected = *valueOf(labels.front());
    // Above squares of one character, there is room only for the last digit.
    return std::ranges::all_of(labels, [&](std::string_view label) {
        const int value = expected++;
        return valueOf(label) == value || (value < kLabelA && valueOf(label) == value % 10);
    });
}

/// A line that may begin with a label.
struct LabelledLine {
    Line* line = nullptr;
    std::string_view label;
    std::optional<int> value;
    std::size_t rowBegin = 0; ///< After the label and what parts it from the row.
};

LabelledLine labelOf(Line& line, const BoardSymbols& symbols) {
    const std::string_view text = line.text;
    const std::size_t begin = text.find_first_not_of(kGaps);
    const std::string_view label = text.substr(begin, text.find_first_of(";,\t :)", begin) - begin);
    std::size_t end = begin + label.size();
    end += consistsOf(text.substr(end, 1), ":)") ? 1 : 0;
    const std::size_t next = std::min(text.find_first_not_of(' ', end), text.size());
    end = consistsOf(text.substr(next, 1), kCellSeparators) ? next + 1 : std::min(end + 1, next);
    // Column labels from 0 look like a row with the label 0.
    const bool isRow =
        !symbols.tallyOf(text.substr(end)).prose && (label != "0" || columnLabelsIn(text) == 0);
    return {&line, label, isRow ? valueOf(label) : std::nullopt, end};
}

/// The lines round `at` whose labels go up by `step`, if one end has a first label.
std::span<const LabelledLine> runThrough(std::span<const LabelledLine> lines, std::size_t at, int step) {
    const auto follows = [&](std::size_t next) {
        return lines[next - 1].value && lines[next].value == *lines[next - 1].value + step;
    };
    std::size_t begin = at;
    std::size_t end = at + 1;
    while (begin > 0 && follows(begin))
        --begin;
    while (end < lines.size() && follows(end))
        ++end;
    return lines.subspan(begin, isFirst(lines[step > 0 ? begin : end - 1].value) ? end - begin : 0);
}

} // namespace

int columnLabelsIn(std::string_view text) {
    std::vector<std::string_view> labels = wordsOf(text);
    if (labels.size() > 1 && !countsUp(labels)) {
        labels.erase(labels.begin()); // the corner
    } else if (labels.size() == 1) {
        const std::string_view packed = labels.front();
        labels.clear();
        for (std::size_t at = 0; at < packed.size(); ++at)
            labels.push_back(packed.substr(at, 1));
    }
    return countsUp(labels) ? static_cast<int>(labels.size()) : 0;
}

Lines withoutRowLabels(Lines lines, const BoardSymbols& symbols) {
    std::erase_if(lines, [](const Line& line) { return line.blank() || isHyphens(line.text); });
    std::vector<LabelledLine> filled;
    for (Line& line : lines)
        filled.push_back(labelOf(line, symbols));
    const auto anchor = std::ranges::find_if(filled, [&](const LabelledLine& row) {
        return row.value && symbols.isSurelyRow(row.line->text.substr(row.rowBegin)) &&
               columnLabelsIn(row.line->text) == 0;
    });
    if (anchor == filled.end())
        return {};
    const auto rising = runThrough(filled, anchor - filled.begin(), 1);
    const auto falling = runThrough(filled, anchor - filled.begin(), -1);
    const auto rows = falling.size() > rising.size() ? falling : rising;
    if (rows.empty())
        return {};

    // Round a chessboard, the labels stand on the right too.
    const bool repeated =
        rows.size() > 1 && wordsOf(anchor->line->text).size() > 2 &&
        std::ranges::all_of(rows, [](const LabelledLine& row) {
            return wordsOf(row.line->text).size() > 1 && wordsOf(row.line->text).back() == row.label;
        });
    // Where 9 is padded to line up with 10, the padding is no floor.
    const std::size_t widest = std::ranges::max(rows, {}, &LabelledLine::rowBegin).rowBegin;
    const bool padded = std::ranges::all_of(rows, [&](const LabelledLine& row) {
        return row.line->text.find_first_not_of(' ', row.rowBegin) >= widest;
    });
    for (const LabelledLine& row : rows) {
        Line& line = *row.line;
        const std::size_t end = repeated ? line.offsetOf(wordsOf(line.text).back()) - 1 : line.text.size();
        std::string label(wordsOf(line.text).front());
        line = line.part(std::min(padded ? widest : row.rowBegin, end), end);
        line.label = std::move(label);
    }
    return lines;
}

} // namespace jobhunt::board
