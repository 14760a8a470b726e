#include "ui/board/board_scene.h"

#include "ui/look/theme.h"

#include <QGraphicsView>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

// An animation starts this far in, so that the very frame of a key press shows it.
constexpr Time kHeadStart = 16ms;

double easedOut(double progress) {
    return 1 - (1 - progress) * (1 - progress);
}

} // namespace

BoardScene::BoardScene(Size size, const bool& reduceMotion) : reduceMotion_(reduceMotion) {
    setBackdrop({size});
    setItemIndexMethod(NoIndex); // A dozen items, most of which move: an index would cost more than it saves.
}

void BoardScene::setBackdrop(Backdrop backdrop) {
    backdrop_ = std::move(backdrop);
    size_ = backdrop_.size;
    setSceneRect(-kFrame, -kFrame, size_.width + 2 * kFrame, size_.height + 2 * kFrame);
    emit backdropChanged();
}

Sprite* BoardScene::addSprite(Picture picture, QPointF at, Depth depth, QSizeF size) {
    auto* sprite = new Sprite(std::move(picture), size);
    sprite->setPos(at);
    sprite->setZValue(depth);
    addItem(sprite);
    return sprite;
}

// QGraphicsScene::update() would paint the frame at once, before the sprites that have moved are accounted
// for: they would leave trails, and the frame would be painted twice.
void BoardScene::repaint(const QRectF& area) const {
    for (const QGraphicsView* view : views())
        view->viewport()->update(
            view->viewportTransform().mapRect(area).toAlignedRect().adjusted(-1, -1, 1, 1));
}

void BoardScene::animate(const void* subject, Time duration, std::function<void(double)> frame) {
    std::erase_if(animations_, [&](const Animation& animation) { return animation.subject == subject; });
    if (reduceMotion_ || duration <= kHeadStart) {
        frame(1);
        return;
    }
    frame(1.0 * kHeadStart / duration);
    animations_.push_back({subject, duration, kHeadStart, std::move(frame)});
}

void BoardScene::advanceAnimations(Time passed) {
    for (Animation& animation : animations_) {
        animation.elapsed = std::min(animation.elapsed + passed, animation.duration);
        animation.frame(1.0 * animation.elapsed / animation.duration);
    }
    std::erase_if(animations_,
                  [](const Animation& animation) { return animation.elapsed == animation.duration; });
}

void BoardScene::finishAnimations() {
    advanceAnimations(1h);
}

void BoardScene::flash(Sprite* sprite, Time duration, const std::function<void(double)>& frame) {
    animate(sprite, duration, [sprite, frame](double progress) {
        if (progress < 1)
            frame(progress);
        else
            delete sprite;
    });
}

void BoardScene::slide(QGraphicsItem* item, QPointF to) {
    animate(item, 120ms, [item, from = item->pos(), to](double progress) {
        item->setPos(from + (to - from) * easedOut(progress));
    });
}

void BoardScene::nudge(QGraphicsItem* item, Position from, Position toward) {
    animate(item, 150ms,
            [item, home = centreOf(from), way = centreOf(toward) - centreOf(from)](double progress) {
                item->setPos(home + way * 0.9 * progress * (1 - progress));
            });
}

void BoardScene::burst(Position square, const QColor& colour) {
    Sprite* sprite = addSprite({}, centreOf(square), kEffects, {2, 2});
    flash(sprite, 380ms, [=](double progress) {
        sprite->setPicture([=](QPainter& painter, const QRectF&) {
            constexpr int pieces = 9;
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            for (int piece = 0; piece < pieces; ++piece) {
                const double angle = 2 * std::numbers::pi * piece / pieces;
                const double reach = (piece % 2 == 0 ? 0.62 : 0.45) * easedOut(progress) + 0.2;
                const QPointF centre(reach * std::cos(angle),
                                     reach * std::sin(angle) + 0.12 * progress * progress);
                painter.drawRoundedRect(around(centre, 0.28 * (1 - progress)), 40, 40, Qt::RelativeSize);
            }
        });
    });
}

void BoardScene::addArrow(Position from, Direction direction, const QColor& colour, bool crossedOut) {
    const QPointF ahead = vectorOf(direction);
    const QPointF aside(-ahead.y(), ahead.x());
    const Picture arrow = [=](QPainter& painter, const QRectF&) {
        for (const auto& [ink, width] : {std::pair(colours().surface, 0.22), std::pair(colour, 0.12)}) {
            painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            if (crossedOut) {
                painter.drawLine(0.15 * (ahead + aside), -0.15 * (ahead + aside));
                painter.drawLine(0.15 * (ahead - aside), -0.15 * (ahead - aside));
            } else {
                painter.drawPolyline(QPolygonF{0.2 * aside, 0.22 * ahead, -0.2 * aside});
                painter.drawLine(-0.22 * ahead, 0.2 * ahead);
            }
        }
    };
    arrows_.push_back(addSprite(arrow, centreOf(from) + (size_.height < 10 ? 0.55 : 1.05) * ahead, kMarks));
    arrows_.back()->setScale(size_.height < 10 ? 0.75 : 1.35);
}

void BoardScene::addFlag(Position square, const QString& text, const QColor& colour) {
    const Picture flag = [=](QPainter& painter, const QRectF& area) {
        painter.setPen(QPen(colour, 0.1));
        painter.setBrush(colours().surface);
        painter.drawEllipse(area.center(), 0.42, 0.42);
        drawLettering(painter, around(area.center(), 0.8), text, 0.6, colour);
    };
    arrows_.push_back(addSprite(flag, centreOf(square), kMarks));
}

void BoardScene::clearArrows() {
    qDeleteAll(arrows_);
    arrows_.clear();
}

void BoardScene::setFrameOpen(bool open) {
    if (std::exchange(frameOpen_, open) != open)
        emit backdropChanged();
}

void BoardScene::drawFrame(QPainter& painter) const {
    const double width = std::min(kFrame, size_.height / 50.0);
    const QRectF floor(0, 0, size_.width, size_.height);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!frameOpen_) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(backdrop_.frame.value_or(colours().frame));
        painter.drawRoundedRect(floor.adjusted(-width, -width, width, width), 1.5 * width, 1.5 * width);
        return;
    }
    // A post between each two squares, so that every row and column ends in a gap.
    painter.setPen(QPen(QColor(kMint), 0.6 * width, Qt::SolidLine, Qt::RoundCap));
    for (int x = 0; x <= size_.width; ++x)
        painter.drawPoints(QPolygonF{QPointF(x, -width / 2), QPointF(x, floor.bottom() + width / 2)});
    for (int y = 1; y < size_.height; ++y)
        painter.drawPoints(QPolygonF{QPointF(-width / 2, y), QPointF(floor.right() + width / 2, y)});
}

void BoardScene::drawBackground(QPainter* painter, const QRectF&) {
    const Colours& theme = colours();
    painter->save();
    drawFrame(*painter);
    painter->setRenderHint(QPainter::Antialiasing, false);
    const std::size_t first = isDarkTheme() ? 2 : 0;
    const QColor even = backdrop_.squares ? QColor(backdrop_.squares->at(first)) : theme.floor;
    const QColor odd = backdrop_.squares ? QColor(backdrop_.squares->at(first + 1)) : theme.floorAlternate;
    for (const Position square : size_.squares())
        painter->fillRect(around(centreOf(square), 1), (square.x + square.y) % 2 == 0 ? even : odd);
    painter->setRenderHint(QPainter::Antialiasing);
    if (backdrop_.furniture)
        backdrop_.furniture(*painter);
    painter->restore();
}

} // namespace jobhunt::ui
