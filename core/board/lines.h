#pragma once

#include "core/message.h"

#include <string_view>

namespace jobhunt::board {

// Stand-ins for characters beyond ASCII. A file cannot hold these bytes itself: it would be binary.
inline constexpr char kBoxBar = '\x01';
inline constexpr char kForeignLetter = '\x02';

inline constexpr std::string_view kCellSeparators = ";,\t"; ///< The one that counts most comes first.
inline constexpr std::string_view kGaps = ";,\t ";

/// A line of a board file as it was typed, before an editor improved it, at one byte a character.
struct Line {
    int number = 0;
    std::string_view source; ///< The line in the file, in UTF-8.
    std::string text = {};
    std::vector<int> columns = {}; ///< Where each byte of `text` stands in the file.
    bool framed = false;           ///< A frame showed where it begins and ends.
    bool labelled = false;         ///< A label stood before it.

    [[nodiscard]] bool blank() const { return text.find_first_not_of(kGaps) == std::string::npos; }
    [[nodiscard]] Line part(std::size_t from, std::size_t to) const;

    /// `piece` is a view of `text`.
    [[nodiscard]] std::size_t offsetOf(std::string_view piece) const { return piece.data() - text.data(); }
    [[nodiscard]] int columnAt(std::size_t offset) const;
    /// The character as the file has it.
    [[nodiscard]] std::string_view sourceAt(std::size_t offset) const;
};

using Lines = std::vector<Line>;

/// How many hyphens an editor turned into each kind of dash.
struct Dashes {
    std::size_t en = 1;
    std::size_t em = 1;
};

/// The lines of UTF-8 text, which must outlive them. Throws Error if it is binary.
Lines linesOf(std::string_view text, Dashes dashes = {});

bool hasDashes(std::string_view text);

Error errorInLine(int line, const Message& cause);
Error errorInColumn(int line, int column, const Message& cause);

} // namespace jobhunt::board
