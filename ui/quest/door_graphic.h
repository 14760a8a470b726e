#pragma once

#include "core/quest/game.h"

#include <QGraphicsItem>

namespace jobhunt::ui {

/// What lies on the floor of the maze: rubble, and on a board with signs the doors, their marks and the
/// signs.
class DoorGraphic : public QGraphicsItem {
public:
    /// Squares to draw the eye to.
    struct Spotlight {
        std::vector<Position> doors{};
        std::vector<Position> signs{};
        std::optional<Position> cursor{};

        bool operator==(const Spotlight&) const = default;
    };

    explicit DoorGraphic(quest::Game game) : game_(std::move(game)) {}

    /// It draws only what the player may know.
    void setGame(const quest::Game& game);
    /// Then the maze draws the hidden walls, and their doors are left out.
    void setSecretsShown(bool shown);
    void setSpotlight(Spotlight spotlight);
    [[nodiscard]] const Spotlight& spotlight() const { return spotlight_; }

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintSign(QPainter& painter, const quest::Sign& sign) const;

    quest::Game game_;
    Spotlight spotlight_;
    bool secretsShown_ = false;
};

} // namespace jobhunt::ui
