#include "core/games.h"
#include "core/gems/board.h"
#include "ui/editor/board_kit.h"
#include "ui/gems/gems_ui.h"
#include "ui/look/art.h"
#include "ui/texts.h"

#include <QObject>

namespace jobhunt::ui {
namespace {

class GemsKit final : public BoardKit {
public:
    BoardSymbols symbols() const override { return gems::Board::symbols(); }

    std::vector<Brush> brushes() const override {
        const QString start = QObject::tr("Click where this player starts. Player 1 moves first.");
        return {{QObject::tr("Floor"), QObject::tr("Click or drag to clear squares."), {"-", "."}},
                {QObject::tr("Gem"),
                 QObject::tr("Click to lay gems, up to %1.").arg(gems::Board::kMostGems),
                 {"G"}},
                {QObject::tr("Obstacle"), QObject::tr("Nobody can step on an obstacle."), {"O"}},
                {QObject::tr("Player %1").arg(1), start, {"P1"}, Brush::Use::One},
                {QObject::tr("Player %1").arg(2), start, {"P2"}, Brush::Use::One}};
    }

    Picture pictureOf(std::string_view symbol) const override {
        const std::map<std::string_view, QString> names{
            {"G", "gem"}, {"O", "rock"}, {"P1", "hunter-1"}, {"P2", "hunter-2"}};
        if (!names.contains(symbol))
            return {};
        return [name = names.at(symbol)](QPainter& painter, const QRectF& area) {
            drawArt(painter, around(area.center(), 0.84 * area.width()), name);
        };
    }

    std::vector<std::string> blank() const override { return gems::Board().rows(); }
    std::vector<std::string> dealt(const Options& options) const override {
        return typeOf(options.game).deal(options).board;
    }

    Faults faultsIn(const BoardFile& file, const Options&) const override {
        return gems::Board::faultsIn(file);
    }

    QString verdictOn(const Solution& best) const override {
        const int lead = best.value.value_or(0);
        return lead == 0 ? QObject::tr("Perfect play ends in a tie.")
                         : translated(Message::tr("With perfect play, player %1 wins by %n gem(s).", nullptr,
                                                  std::abs(lead))
                                          .arg(lead > 0 ? 1 : 2));
    }
};

} // namespace

std::shared_ptr<const BoardKit> gemsKit() {
    return std::make_shared<GemsKit>();
}

} // namespace jobhunt::ui
