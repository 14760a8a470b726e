#include "core/random.h"
#include "core/snake/floor/built_in_floors.h"
#include "core/snake/floor/floor_file.h"
#include "core/snake/ladder/itinerary.h"
#include "core/snake/setup/type.h"
#include "ui/editor/board_kit.h"
#include "ui/snake/drawing/floor_look.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/snake_ui.h"

#include <QObject>

namespace jobhunt::ui {
namespace {

class FloorKit final : public BoardKit {
public:
    explicit FloorKit(snake::Catalogue catalogue) : catalogue_(std::move(catalogue)) {}

    BoardSymbols symbols() const override { return snake::floorSymbols(); }

    std::vector<Brush> brushes() const override {
        std::vector<std::string_view> letters;
        for (const char& letter : snake::kLiftLetters)
            letters.emplace_back(&letter, 1);
        return {
            {QObject::tr("Floor"), QObject::tr("Click or drag to clear squares."), {"."}},
            {QObject::tr("Desk"), QObject::tr("Click or drag to put desks in her way."), {"#"}},
            {QObject::tr("Lift"),
             QObject::tr("Click two squares: she goes in at one door, and comes out at the other."), letters,
             Brush::Use::Pair},
            {QObject::tr("Her start"), QObject::tr("Click where her head starts."), {"S"}, Brush::Use::One}};
    }

    Picture pictureOf(std::string_view symbol) const override {
        if (symbol == "S")
            return portraitOf(SnakeLook::of(catalogue_.allSpecies().front()));
        if (symbol == "#")
            return plainDesk();
        return symbol == "." ? Picture() : liftDoorOf(symbol.front() - 'A');
    }

    std::vector<std::string> blank() const override {
        return snake::rowsOf(snake::Floor({20, 14}, {}, {}, {5, 7}));
    }

    std::vector<std::string> dealt(const Options& options) const override {
        std::vector<std::string> names;
        for (const std::string_view workplace : snake::kWorkplaces)
            std::ranges::copy(snake::floorNamesIn(workplace), std::back_inserter(names));
        return snake::rowsOf(snake::builtInFloor(Random(options.seed, 0).pick(names)));
    }

    Faults faultsIn(const BoardFile& file, const Options& options) const override {
        const std::string species = snake::gameType(catalogue_)->completed(options).snake;
        return snake::faultsInFloor(file, catalogue_.newSnake(species)->startLength());
    }

private:
    snake::Catalogue catalogue_;
};

} // namespace

std::shared_ptr<const BoardKit> floorKit(const snake::Catalogue& catalogue) {
    return std::make_shared<FloorKit>(catalogue);
}

} // namespace jobhunt::ui
