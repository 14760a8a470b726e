#pragma once

#include "core/quest/game.h"
#include "ui/board/game_view.h"
#include "ui/quest/door_graphic.h"

namespace jobhunt::ui {

class MazeGraphic;
class Sprite;
class Statistic;

class QuestView : public GameView {
    Q_OBJECT

public:
    QuestView(const Services& services, const Session& session);

    void display(const Session& session) override;
    void follow(const Session& session) override;
    [[nodiscard]] Time showTime(const Session&) const override { return std::chrono::milliseconds(170); }
    void revealSecrets() override { revealing_ = true; }

    /// Lights up what a square has to do with: a sign's doors, or a door's signs. With none of those, it is
    /// the doors of the room that the hero stands in.
    void pointAt(const quest::Game& game, std::optional<Position> square, bool withCursor = false);
    [[nodiscard]] DoorGraphic& doors() const { return *doors_; }

private:
    void showState(const quest::Game& game);
    void showFacedWall(const quest::Game& game);
    void describe(const quest::Game& game, const quest::Board& seen);

    bool revealing_ = false;
    MazeGraphic* maze_;
    DoorGraphic* doors_;
    Sprite* hero_;
    Sprite* facedWall_;
    Statistic* points_;
    Statistic* rewards_;
    Statistic* queen_;
};

} // namespace jobhunt::ui
