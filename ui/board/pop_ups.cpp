#include "ui/board/pop_ups.h"

#include "ui/look/theme.h"

#include <algorithm>
#include <array>

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

constexpr std::array kHeightByWeight{0.8, 1.0, 1.5, 2.1};
constexpr int kFurthest = 6; ///< In squares, from what a text is about.

Picture pictureOf(const PopUps::Text& text, double height) {
    const bool big = text.weight > 1;
    const QColor fill = big ? QColor(kGold) : text.good ? colours().accent : colours().warning;
    const QColor outline = big ? QColor(0x4A3200) : colours().surface;
    return [=](QPainter& painter, const QRectF& area) {
        const QRectF words = area.adjusted(text.icon ? area.height() : 0, 0, 0, 0);
        if (text.icon)
            text.icon(painter, {area.topLeft(), words.bottomLeft()});
        drawCached(painter, words, {"pop-up", text.words, fill}, [&](QPainter& into, const QRectF& unit) {
            drawLettering(into, unit, text.words, height / words.width(), fill, outline);
        });
    };
}

} // namespace

void PopUps::add(const Text& text, Position near, std::vector<QRectF> keepClear) {
    const Size board = scene_.boardSize();
    const double height = kHeightByWeight.at(text.weight) * std::max(0.34, board.height / 26.0);
    const QSizeF size(widthOfLettering(text.words, height) + (text.icon ? 1.4 * height : 0), 1.4 * height);
    keepClear.emplace_back(near.x, near.y, 1, 1);
    std::ranges::copy(areas(), std::back_inserter(keepClear));

    std::optional<std::pair<double, QRectF>> best;
    const int reach = kFurthest + static_cast<int>(size.width() / 2);
    for (const auto [x, y] : Size{2 * reach + 1, 2 * kFurthest + 1}.squares()) {
        QRectF area({}, size);
        area.moveCenter(centreOf(near) + QPointF(x - reach, y - kFurthest));
        const double away = std::abs(x - reach) * 0.6 + std::abs(y - kFurthest);
        if ((!best || away < best->first) && QRectF(0, 0, board.width, board.height).contains(area) &&
            std::ranges::none_of(keepClear, [&](const QRectF& other) { return area.intersects(other); }))
            best = {away, area};
    }
    if (!best)
        return;

    Sprite* sprite = shown_.emplace_back(
        scene_.addSprite(pictureOf(text, height), best->second.center(), BoardScene::kEffects, size));
    scene_.animate(sprite, text.time, [this, sprite](double progress) {
        if (progress < 1) {
            sprite->setOpacity(
                std::min(1.0, std::ceil(12 * (1 - progress)) / 4)); // in steps, to spare repaints
            return;
        }
        std::erase(shown_, sprite);
        delete sprite;
    });
}

std::vector<QRectF> PopUps::areas() const {
    std::vector<QRectF> all(shown_.size());
    std::ranges::transform(shown_, all.begin(), &Sprite::sceneBoundingRect);
    return all;
}

} // namespace jobhunt::ui
