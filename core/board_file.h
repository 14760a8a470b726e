#pragma once

#include "core/board/stages.h"

namespace jobhunt {

/// Something that makes a board unplayable.
struct Fault {
    Message cause;
    std::vector<Position> squares{}; ///< None if it is about the board as a whole.
};
using Faults = std::vector<Fault>;

/// The squares of a board, each with its place in the file, for a game's own checks to point at.
///
/// A file passes the stages of core/board/stages.h, and its squares are read last. Where it could mean two
/// boards, it is refused.
class BoardFile {
public:
    struct Square {
        std::string_view symbol; ///< One of the game's.
        int line = 0;
        int column = 0;
    };

    /// From UTF-8 text, however it is laid out. Throws Error.
    static BoardFile read(std::string_view text, const BoardSymbols& symbols);
    /// From nothing but rows, as a record holds them. No layout is looked for. Throws Error.
    static BoardFile ofRows(const std::vector<std::string>& rows, const BoardSymbols& symbols);

    [[nodiscard]] Size size() const { return size_; }
    const Square& operator[](Position square) const { return squares_[size_.indexOf(square)]; }

    /// The squares that hold `symbol`, in reading order.
    [[nodiscard]] std::vector<Position> squaresWith(std::string_view symbol) const;
    /// Adds a fault unless exactly one square holds `symbol`.
    void checkOnlyOne(std::string_view symbol, Faults& faults) const;

    /// If there are any faults, throws an Error with the place and the cause of the first.
    void refuse(const Faults& faults) const;

    /// An error about the grid as a whole, which points at its lines.
    [[nodiscard]] Error error(const Message& cause) const;

private:
    BoardFile(const board::Layout& layout, const BoardSymbols& symbols);

    Size size_;
    std::vector<Square> squares_;
};

/// How well a file's rows show the game's key squares: a measure of whose board a broken one is. Throws
/// Error.
int likeness(std::string_view text, const BoardSymbols& symbols);

} // namespace jobhunt
