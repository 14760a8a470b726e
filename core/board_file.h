#pragma once

#include "core/board/lines.h"
#include "core/board/symbols.h"

namespace jobhunt {

inline constexpr std::size_t kMaxBoardFileBytes = std::size_t{1} << 20U;

/// The grid in a board file, with all that depends on how it was saved taken away.
///
/// The steps are in core/board: lines, quoting, frames, grid_search and layout. Squares are read last.
class BoardFile {
public:
    struct Square {
        std::string_view symbol; ///< One of those given to the constructor.
        int line = 0;
        int column = 0;

        /// An error that points at this square.
        [[nodiscard]] Error error(const Message& cause) const;
    };

    /// Throws Error.
    BoardFile(std::string_view bytes, const BoardSymbols& symbols);

    [[nodiscard]] Size size() const { return size_; }
    const Square& operator[](Position square) const { return squares_[size_.indexOf(square)]; }

    /// Which reading was taken, wherever the file has two.
    [[nodiscard]] const std::vector<Message>& notes() const { return notes_; }

    /// Throws Error unless exactly one square holds `symbol`.
    [[nodiscard]] Position theOnly(std::string_view symbol) const;

    /// An error about the grid as a whole, which points at its lines.
    [[nodiscard]] Error error(const Message& cause) const;

private:
    BoardFile() = default;
    static BoardFile read(std::string_view text, board::Dashes dashes, const BoardSymbols& symbols);
    static BoardFile readAnyDashes(std::string_view bytes, const BoardSymbols& symbols);

    Size size_;
    std::vector<Square> squares_;
    std::vector<Message> notes_;
};

/// How many of these squares a file has in lines that could be rows: a measure of whose board a broken one
/// is.
int likeness(std::string_view bytes, const BoardSymbols& symbols);

} // namespace jobhunt
