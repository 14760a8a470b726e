#pragma once

#include "core/snake/arena/game.h"
#include "ui/pages/game_page.h"
#include "ui/snake/play/phases.h"
#include "ui/snake/play/turn_queue.h"

#include <QPointer>

namespace jobhunt::ui {

class ArenaView;
class ChoiceDialog;

/// Snakes in real time. A key puts a turn into a person's TurnQueue. When the Phases say that a step is due,
/// the turns go to the game as one Input, and the view follows.
class RealTimePage : public GamePage {
    Q_OBJECT
public:
    using Phase = Phases::Phase;

    [[nodiscard]] Phase phase() const { return phases_.now(); }
    /// What the player is asked to press, or the beat of the countdown.
    [[nodiscard]] const QString& prompt() const { return prompt_; }

    void perform(Command command) final;
    void interrupt() final;
    [[nodiscard]] bool canPause() const final { return game().status() == snake::Status::Playing; }
    void togglePause() final { phase() == Phase::Paused ? proceed() : phases_.pause(); }

protected:
    /// `people` are the seats that the keys steer.
    RealTimePage(const Services& services, std::unique_ptr<Session>&& session,
                 const std::vector<int>& people);

    [[nodiscard]] const snake::Game& game() const { return gameOf<snake::Game>(session()); }
    [[nodiscard]] ArenaView& arenaView() const;

    /// Enters the phase that fits the session, or else `inARound`. It is the last thing that a constructor
    /// does.
    void start(Phase inARound);
    void setPrompt(const QString& prompt);
    /// Queues a turn, if she is moving or about to.
    void turn(int seat, Direction direction);
    /// Shows the dialog over the page. What the player chooses there goes to takeChoice().
    void open(ChoiceDialog* dialog);
    [[nodiscard]] bool offers(Command command) const final;

    Phases phases_{[this] { showPhase(); }};
    std::map<int, TurnQueue> turns_; ///< By seat, for each person.

private:
    /// Sets the prompt, and any briefing, for the phase Ready.
    virtual void showReady() = 0;
    /// One of the game's direction keys was pressed. Enter, in the phase Ready, has no direction.
    virtual void steer(std::optional<Direction> direction) = 0;
    virtual void askForChoice() = 0;
    virtual void takeChoice(const std::vector<Input>& inputs) = 0;
    virtual void showGameOver() = 0;

    bool advance(Time passed) final;
    void proceed() final;
    void showKeys() final;
    void focusOutEvent(QFocusEvent*) final { interrupt(); }

    void showPhase();
    void showPause();
    /// Shows where people's snakes will go next.
    void showIntent();
    [[nodiscard]] bool facesACrash() const;
    void step();
    void askForHint();
    void giveHint();
    [[nodiscard]] Direction hintedWay(int seat) const;

    QPointer<ChoiceDialog> dialog_;
    QString prompt_;
    snake::Time savedAt_{};
    snake::Time hintUntil_{-1};
};

} // namespace jobhunt::ui
