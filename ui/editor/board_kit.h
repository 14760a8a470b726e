#pragma once

#include "core/options.h"
#include "core/sketch.h"
#include "core/solution.h"
#include "ui/look/pixels.h"

#include <QString>

namespace jobhunt::ui {

/// One entry of the editor's palette.
struct Brush {
    enum class Use : std::uint8_t {
        Many, ///< It paints every square that the mouse is dragged over.
        One,  ///< The board has just one, which moves to the square.
        Pair, ///< Two squares share each of its symbols.
    };

    QString name;
    QString tip; ///< What it is in the game, and how to place it.
    /// The squares that it stands for. It paints the first, unless it paints pairs.
    std::vector<std::string_view> symbols;
    Use use = Use::Many;

    /// Typing this paints with it: the last character of its symbol.
    [[nodiscard]] QChar key() const { return QLatin1Char(symbols.front().back()); }
    [[nodiscard]] Sketch painted(Sketch sketch, Position square, std::string_view floor) const;
};

/// All that the board editor knows of one game. Each game's folder has one.
class BoardKit {
public:
    virtual ~BoardKit() = default;

    [[nodiscard]] virtual BoardSymbols symbols() const = 0;
    /// The first paints floor, and the second is in hand at the start. Each symbol belongs to one of them.
    [[nodiscard]] virtual std::vector<Brush> brushes() const = 0;
    /// The name of what a symbol stands for.
    [[nodiscard]] QString nameOf(std::string_view symbol) const;
    /// What lies on a square. Floor has no picture.
    [[nodiscard]] virtual Picture pictureOf(std::string_view symbol) const = 0;

    /// The rows of a board with nothing on it but what every board needs.
    [[nodiscard]] virtual std::vector<std::string> blank() const = 0;
    [[nodiscard]] virtual std::vector<std::string> dealt(const Options& options) const = 0;

    [[nodiscard]] virtual Faults faultsIn(const BoardFile& file, const Options& options) const = 0;
    /// The best play in words, for a game that can be solved.
    [[nodiscard]] virtual QString verdictOn(const Solution&) const { return {}; }
};

} // namespace jobhunt::ui
