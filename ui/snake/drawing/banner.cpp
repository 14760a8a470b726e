#include "ui/snake/drawing/banner.h"

#include "ui/board/clear_area.h"
#include "ui/look/theme.h"
#include "ui/widgets/announce.h"

#include <QPainter>

namespace jobhunt::ui {
namespace {

// As shares of the board's height.
constexpr double kCountdownHeight = 0.18;
constexpr double kHeadingHeight = 0.06;
constexpr double kLineHeight = 0.042;
constexpr double kLeading = 1.3;

Picture plateOf(const QStringList& lines, double heading, double line) {
    return [=](QPainter& painter, const QRectF& area) {
        QColor paper = colours().surface;
        paper.setAlpha(200); // Desks show through.
        painter.setPen(Qt::NoPen);
        painter.setBrush(paper);
        painter.drawRoundedRect(area, line, line);
        QRectF row(area.left() + line, area.top() + line / 4, area.width() - 2 * line, 0);
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const double height = index == 0 ? heading : line;
            row = {row.bottomLeft(), QSizeF(row.width(), kLeading * height)};
            drawLettering(painter, row, lines[index], height,
                          index == 0 || index == lines.size() - 1 ? colours().accent : colours().text);
        }
    };
}

Sprite* addBanner(BoardScene& scene, const QString& text, const std::vector<Position>& keepClear,
                  const std::vector<Position>& spare) {
    const Size board = scene.boardSize();
    const QStringList lines = text.split('\n');
    const double height = board.height * (text.size() > 1 ? kHeadingHeight : kCountdownHeight);
    QSizeF size(text.size() > 1 ? 0.8 * board.width : height, kLeading * height);
    Picture picture = [=](QPainter& painter, const QRectF& area) {
        drawLettering(painter, area, text, height, colours().text, colours().surface);
    };
    if (lines.size() > 1) {
        const double line = board.height * kLineHeight;
        size.rheight() += line * (kLeading * static_cast<double>(lines.size() - 1) + 0.5);
        double widest = widthOfLettering(lines.front(), height);
        for (const QString& later : lines.mid(1))
            widest = std::max(widest, widthOfLettering(later, line));
        size.setWidth(std::min(size.width(), widest + 2 * line));
        picture = plateOf(lines, height, line);
    }
    if (const std::optional<QRectF> area = clearArea(board, size, keepClear, spare))
        return scene.addSprite(picture, area->center(), BoardScene::kEffects, size);
    // With no clear area, it goes under the things that it would hide, and away from her body.
    const QRectF area = clearArea(board, size, {}, spare).value_or(scene.sceneRect());
    return scene.addSprite(picture, area.center(), BoardScene::kOnFloor, size);
}

} // namespace

void Banner::display(const QString& text, const std::vector<Position>& keepClear,
                     const std::vector<Position>& spare) {
    text_ = text;
    announce(source_, text);
    delete std::exchange(sprite_, nullptr);
    if (!text.isEmpty())
        sprite_ = addBanner(scene_, text, keepClear, spare);
}

} // namespace jobhunt::ui
