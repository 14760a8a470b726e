#pragma once

#include "core/snake/ladder/ladder.h"
#include "ui/snake/play/real_time_page.h"
#include "ui/snake/play/turn_queue.h"

namespace jobhunt::ui {

class SnakeView;

/// JobHunt with one snake, who sets off at the first arrow.
class SnakePage final : public RealTimePage {
    Q_OBJECT

public:
    SnakePage(const Services& services, std::unique_ptr<Session>&& session);

private:
    [[nodiscard]] const snake::Game& game() const { return gameOf<snake::Game>(session()); }
    /// Null under the classic and career rules.
    [[nodiscard]] const snake::Ladder* ladder() const { return asLadder(game()); }

    [[nodiscard]] LegendHead legendHead() const override;
    [[nodiscard]] QString readyText() const override;
    [[nodiscard]] Occupied occupied() const override;
    void showIntent() override;
    void showGameOver() override;
    void tellHint() override;

    void steer(Direction direction) override;
    void forgetTurns() override { turns_.clear(); }
    void setOff() override;
    void resume() override;
    [[nodiscard]] bool facesACrash() const override;
    void step() override;
    void arrive() override;
    void askForChoice() override;
    void takeChoice(const std::vector<Input>& inputs) override;

    void showBest();
    void pointToLadder(Panel::Content& ending);
    void stayOn();
    void addLadderEnding(Panel::Content& ending);
    [[nodiscard]] Celebration finishedCv() const;

    SnakeView* view_;
    TurnQueue turns_;
    bool atRoundStart_; ///< She has yet to make the round's first step.
};

} // namespace jobhunt::ui
