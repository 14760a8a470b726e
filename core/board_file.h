#pragma once

#include "core/grid.h"
#include "core/message.h"

#include <span>
#include <string_view>

namespace jobhunt {

inline constexpr std::size_t kMaxBoardFileBytes = std::size_t{1} << 20U;

/// The grid in a board file, with all that depends on how it was saved taken away.
class BoardFile {
public:
    struct Square {
        std::string_view symbol; ///< One of those given to the constructor.
        int line = 0;
        int column = 0;

        /// An error that points at this square.
        [[nodiscard]] Error error(const Message& cause) const;
    };

    /// `symbols` are a game's squares, in upper case. Throws Error.
    BoardFile(std::string_view bytes, std::span<const std::string_view> symbols, Size largest);

    [[nodiscard]] Size size() const { return size_; }
    const Square& operator[](Position square) const { return squares_[size_.indexOf(square)]; }

    /// Throws Error unless exactly one square holds `symbol`.
    [[nodiscard]] Position theOnly(std::string_view symbol) const;

    /// An error about the grid as a whole, which points at its lines.
    [[nodiscard]] Error error(const Message& cause) const;

private:
    void addRow(const std::vector<Square>& row, Size largest);

    Size size_;
    std::vector<Square> squares_;
};

/// How many characters of a file are these symbols, in lines that could be rows: a measure of whose board it
/// is.
int likeness(std::string_view bytes, std::span<const std::string_view> symbols);

} // namespace jobhunt
