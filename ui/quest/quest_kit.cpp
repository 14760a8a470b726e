#include "core/quest/dealer.h"
#include "ui/editor/board_kit.h"
#include "ui/look/art.h"
#include "ui/quest/maze_graphic.h"
#include "ui/quest/quest_ui.h"

#include <QObject>

namespace jobhunt::ui {
namespace {

class QuestKit final : public BoardKit {
public:
    BoardSymbols symbols() const override { return quest::Board::symbols(); }

    std::vector<Brush> brushes() const override {
        std::vector<Brush> brushes{
            {QObject::tr("Floor"), QObject::tr("Click or drag to clear squares."), {"."}},
            {QObject::tr("Wall"),
             QObject::tr("Click or drag to build walls. Breaking one costs points."),
             {"#", "|", "-"}},
            {QObject::tr("Hidden wall"),
             QObject::tr("It looks like floor until the hero bumps into it."),
             {"?"}},
            {QObject::tr("Hero"), QObject::tr("Click where the hero starts."), {"H"}, Brush::Use::One},
            {QObject::tr("Queen"), QObject::tr("Click where the queen waits."), {"Q"}, Brush::Use::One}};
        for (const std::string_view value : {"1", "2", "3", "4", "5", "6", "7", "8", "9"}) {
            brushes.push_back({QObject::tr("Reward $%1").arg(QString::fromStdString(std::string(value))),
                               QObject::tr("Rewards pay for the walls that the hero breaks."),
                               {value}});
            if (quest::tileFor(value.front()) == quest::tileFor('$'))
                brushes.back().symbols.emplace_back("$");
        }
        return brushes;
    }

    Picture pictureOf(std::string_view symbol) const override {
        return symbol == "H" ? art("hero") : pictureOfTile(quest::tileFor(symbol.front()));
    }

    std::vector<std::string> blank() const override {
        const Size size = quest::sizeOf(BoardSize::Small);
        return quest::Board(size, {0, 0}, {size.width - 1, size.height - 1}).rows();
    }

    // A file has no place for signs, so the board is a plain one.
    std::vector<std::string> dealt(const Options& options) const override {
        return quest::deal(options.seed, options.size).rows();
    }

    Faults faultsIn(const BoardFile& file, const Options&) const override {
        return quest::Board::faultsIn(file);
    }

    QString verdictOn(const Solution& best) const override {
        if (!best.value)
            return best.exact
                       ? QObject::tr("It cannot be won: the hero cannot pay for the walls before the queen.")
                       : QObject::tr("The search found no way to the queen.");
        return (best.exact ? QObject::tr("Par: %1.") : QObject::tr("Par: at least %1.")).arg(*best.value);
    }
};

} // namespace

std::shared_ptr<const BoardKit> questKit() {
    return std::make_shared<QuestKit>();
}

} // namespace jobhunt::ui
