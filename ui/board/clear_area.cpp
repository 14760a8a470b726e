#include "ui/board/clear_area.h"

#include "ui/board/board_scene.h"

#include <algorithm>

namespace jobhunt::ui {
namespace {

// A head or an item is drawn larger than its square.
constexpr double kDrawnSide = 1.7;

} // namespace

std::optional<QRectF> clearArea(Size board, QSizeF size, const std::vector<Position>& keepClear,
                                const std::vector<Position>& spare) {
    const QRectF whole(0, 0, board.width, board.height);
    std::optional<QRectF> best;
    std::pair<std::ptrdiff_t, double> leastCost;
    for (const Position corner : Size{board.width + 1, board.height + 1}.squares()) {
        QRectF place({}, size);
        place.moveCenter(QPointF(corner.x, corner.y));
        const auto covers = [&](Position square) {
            return place.intersects(around(centreOf(square), kDrawnSide));
        };
        if (!whole.contains(place) || std::ranges::any_of(keepClear, covers))
            continue;
        // Off centre sideways looks worse than high or low.
        const QPointF away = place.center() - whole.center();
        const std::pair cost(std::ranges::count_if(spare, covers),
                             3 * std::abs(away.x()) + std::abs(away.y()));
        if (!best || cost < leastCost) {
            best = place;
            leastCost = cost;
        }
    }
    return best;
}

} // namespace jobhunt::ui
