#pragma once

#include "core/message.h"

#include <string_view>

// The first stage: a file's lines, as they were typed before an editor improved them.
namespace jobhunt::board {

// Stand-ins for characters beyond ASCII. A file cannot hold these bytes itself: it would be binary.
inline constexpr char kBoxBar = '\x01';
inline constexpr char kForeignLetter = '\x02';
inline constexpr char kForeignSign = '\x03';

/// What a decoder leaves of a byte that is not UTF-8.
inline constexpr std::string_view kUnreadable = "\uFFFD";
inline constexpr std::string_view kCellSeparators = ";,\t"; ///< The one that counts most comes first.
inline constexpr std::string_view kGaps = ";,\t ";

Error errorInLine(int line, const Message& cause);
Error errorInColumn(int line, int column, const Message& cause);

struct Line {
    int number = 0;
    std::string_view source;       ///< The line in the file, in UTF-8.
    std::string text = {};         ///< One byte a character.
    std::vector<int> columns = {}; ///< Where each byte of `text` stands in the file.
    bool framed = false;           ///< A frame showed where it begins and ends.
    std::string label = {};        ///< What was cut from its start as a label, with any colon.

    [[nodiscard]] bool blank() const { return text.find_first_not_of(kGaps) == std::string::npos; }
    [[nodiscard]] bool labelled() const { return !label.empty(); }
    [[nodiscard]] bool hasSeparator() const { return text.find_first_of(kCellSeparators) < text.size(); }
    [[nodiscard]] Line part(std::size_t from, std::size_t to) const;

    // `piece` is a view of `text`, and may be empty.
    [[nodiscard]] std::size_t offsetOf(std::string_view piece) const { return piece.data() - text.data(); }
    [[nodiscard]] int columnOf(std::string_view piece) const;
    /// Its first character as the file has it.
    [[nodiscard]] std::string_view sourceOf(std::string_view piece) const;
    [[nodiscard]] Error error(const Message& cause) const { return errorInLine(number, cause); }
};

using Lines = std::vector<Line>;

/// How many hyphens an editor turned into each kind of dash, where it touches other squares.
struct Dashes {
    std::size_t en = 1;
    std::size_t em = 1;
};

/// The lines of UTF-8 text, which must outlive them. Throws Error if it is binary.
Lines linesOf(std::string_view text, Dashes dashes = {});

bool isLetter(char character);
/// Whether `text` is not empty, and has no other characters than these.
bool consistsOf(std::string_view text, std::string_view characters);
bool isNumber(std::string_view text);
bool isHyphens(std::string_view text);
/// The runs of characters between gaps.
std::vector<std::string_view> wordsOf(std::string_view text, std::string_view gaps = kGaps);

} // namespace jobhunt::board
