#pragma once

#include "core/snake/game.h"
#include "ui/pages/game_page.h"
#include "ui/snake/step_pacer.h"
#include "ui/snake/turn_queue.h"

#include <QPointer>

namespace jobhunt::ui {

class DecorationDialog;
class SnakeView;

/// JobHunt in real time: one state machine between the clock, the keys and the game.
class SnakePage : public GamePage {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Ready, ///< Waiting for a direction: at the start, after a choice or a rescue, or facing a crash.
        Running,
        Paused,
        Countdown,
        Arriving, ///< The round or the game has ended, and she glides into her last square.
        Choosing,
        Over,
    };

    SnakePage(const Services& services, std::unique_ptr<Session>&& session);

    [[nodiscard]] Phase phase() const { return phase_; }

    void perform(Command command) override;
    void interrupt() override;
    [[nodiscard]] bool canPause() const override {
        return game().status() == snake::Status::Playing && phase_ != Phase::Ready;
    }
    void togglePause() override;

private:
    [[nodiscard]] const snake::Game& game() const { return gameOf<snake::Game>(session()); }

    [[nodiscard]] LegendHead legendHead() const override;
    [[nodiscard]] bool offers(Command command) const override;
    bool advance(Time passed) override;
    void proceed() override;
    void focusOutEvent(QFocusEvent* event) override;

    void enter(Phase phase);
    void showWaiting(const QString& title, const std::vector<Choice>& choices);
    void showBest();
    void resume();
    void giveHint();
    void steer(Direction direction);
    void step();
    void showIntent();
    void askForChoice();
    void showGameOver();

    SnakeView* view_;
    QPointer<DecorationDialog> dialog_;
    Phase phase_ = Phase::Ready;
    TurnQueue turns_;
    StepPacer pacer_;
    Time countdown_{};
    snake::Time savedAt_{};
    snake::Time hintUntil_{-1};
    bool rescued_; ///< From a crash, in the last step.
};

} // namespace jobhunt::ui
