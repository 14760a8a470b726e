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
        paper.setAlpha(225); // Desks show through.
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

struct Sign {
    Picture picture;
    QSizeF size;
};

Sign signOf(const QString& text, Size board, double scale) {
    const QStringList lines = text.split('\n');
    const double height = scale * board.height * (text.size() > 1 ? kHeadingHeight : kCountdownHeight);
    if (lines.size() == 1)
        return {[=](QPainter& painter, const QRectF& area) {
                    drawLettering(painter, area, text, height, colours().text, colours().surface);
                },
                {text.size() > 1 ? scale * 0.8 * board.width : height, kLeading * height}};
    const double line = scale * board.height * kLineHeight;
    double widest = widthOfLettering(lines.front(), height);
    for (const QString& later : lines.mid(1))
        widest = std::max(widest, widthOfLettering(later, line));
    return {plateOf(lines, height, line),
            {std::min(0.8 * board.width, widest + 2 * line),
             kLeading * height + line * (kLeading * static_cast<double>(lines.size() - 1) + 0.5)}};
}

Sprite* addBanner(BoardScene& scene, const QString& text, const Banner::Squares& squares) {
    const Size board = scene.boardSize();
    for (const double scale : {1.0, 0.85, 0.72}) {
        const auto [picture, size] = signOf(text, board, scale);
        if (const std::optional<QRectF> area = clearArea(board, size, squares.keepClear, squares.spare))
            return scene.addSprite(picture, area->center(), BoardScene::kEffects, size);
    }
    // With no clear area it lies over as few items as it can, since one drawn over its words would spoil
    // both.
    const auto [picture, size] = signOf(text, board, 0.85);
    if (const std::optional<QRectF> area = clearArea(board, size, squares.heads, squares.keepClear))
        return scene.addSprite(picture, area->center(), BoardScene::kEffects, size);
    return scene.addSprite(picture, scene.sceneRect().center(), BoardScene::kOnFloor,
                           size); // on a tiny floor
}

} // namespace

void Banner::display(const QString& text, const Squares& squares) {
    text_ = text;
    announce(source_, text);
    delete std::exchange(sprite_, nullptr);
    if (!text.isEmpty())
        sprite_ = addBanner(scene_, text, squares);
}

} // namespace jobhunt::ui
