#pragma once

#include "core/quest/game.h"
#include "ui/board/game_view.h"

namespace jobhunt::ui {

class MazeGraphic;
class Sprite;

class QuestView : public GameView {
    Q_OBJECT

public:
    QuestView(const Services& services, const Session& session);

    void display(const Session& session) override;
    void follow(const Session& session) override;
    [[nodiscard]] Time showTime(const Session&) const override { return std::chrono::milliseconds(170); }
    void revealSecrets() override { revealing_ = true; }

private:
    void showState(const quest::Game& game);
    void showFacedWall(const quest::Game& game);
    void describe(const quest::Game& game, const quest::Board& seen);

    bool revealing_ = false;
    MazeGraphic* maze_;
    Sprite* hero_;
    Sprite* facedWall_;
    Statistic* points_;
    Statistic* steps_;
    Statistic* rewards_;
};

} // namespace jobhunt::ui
