#pragma once

#include "core/snake/snake.h"
#include "ui/game_ui.h"

#include <QGraphicsItem>

namespace jobhunt::ui {

/// The object diagram of a decorated snake: each decorator points at the one that it wraps, from the
/// outermost down to the species. The chain winds in rows, so that its boxes keep their size however long it
/// is.
class ChainDiagram : public QGraphicsItem {
public:
    explicit ChainDiagram(const std::vector<snake::Layer>& layers);
    /// For a MultiplierBreakdown.
    static std::function<MultiplierBreakdown::Diagram()> drawing(const std::vector<snake::Layer>& layers);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

    /// The boxes' texts, outermost first.
    [[nodiscard]] QStringList lines() const;

private:
    [[nodiscard]] int count() const { return static_cast<int>(layers_.size()); }
    /// Box 0 is the game, which holds the outermost snake.
    [[nodiscard]] static QRectF boxAt(int index);
    void paintBox(QPainter& painter, int index) const;

    std::vector<snake::Layer> layers_; ///< Outermost first.
};

} // namespace jobhunt::ui
