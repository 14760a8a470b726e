#pragma once

#include "core/board/symbols.h"

namespace jobhunt::board {

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isLetter(char character);
bool isNumber(std::string_view text);

/// Whether `text` is not empty, and has no other characters than these.
bool consistsOf(std::string_view text, std::string_view characters);

/// The runs of characters between spaces and cell separators.
std::vector<std::string_view> wordsOf(std::string_view text);

/// The squares of a text, without its gaps. Any other character is a piece of its own.
std::vector<std::string_view> piecesOf(std::string_view text, const BoardSymbols& symbols);

/// What a line is made of, which tells a row from text.
struct Tally {
    int squares = 0;
    int marks = 0;      ///< The squares that are not digits.
    int strays = 0;     ///< The characters that are not part of a square.
    bool prose = false; ///< It has something that looks like a word of a language.

    [[nodiscard]] int pieces() const { return squares + strays; }
    [[nodiscard]] bool onlySquares() const { return strays == 0 && squares > 0; }
};

Tally tallyOf(std::string_view text, const BoardSymbols& symbols);

/// Whether a line can be nothing but a row. Digits alone may be labels or a size, and hyphens an underline.
bool isSurelyRow(std::string_view text, const BoardSymbols& symbols);

} // namespace jobhunt::board
