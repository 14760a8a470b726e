#pragma once

#include "core/grid.h"

#include <QRectF>

#include <optional>

namespace jobhunt::ui {

/// Where on a board something of `size` covers none of `keepClear`, and the fewest of `spare`; of those
/// places, the nearest to the middle. All is in squares. None if there is no such place.
std::optional<QRectF> clearArea(Size board, QSizeF size, const std::vector<Position>& keepClear,
                                const std::vector<Position>& spare);

} // namespace jobhunt::ui
