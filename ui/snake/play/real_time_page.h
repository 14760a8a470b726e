#pragma once

#include "core/snake/arena/game.h"
#include "ui/pages/game_page.h"
#include "ui/snake/cv/decoration_dialog.h"
#include "ui/snake/drawing/banner.h"
#include "ui/snake/play/celebration.h"
#include "ui/snake/play/step_pacer.h"

#include <QPointer>

namespace jobhunt::ui {

/// Snakes in real time: the one state machine between the clock, the keys and the game. The pages of one
/// snake and of rivals fill in its steps.
class RealTimePage : public GamePage {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Ready, ///< Waiting for a key: at a round's start, after a rescue, or facing a crash.
        Running,
        Paused,
        Countdown,
        Arriving, ///< The round or the game has ended: she glides into her last square, and her catch lands.
        Celebrating,
        Choosing,
        Over,
    };

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const Banner& banner() const { return banner_; }

    void perform(Command command) final;
    void interrupt() final;
    [[nodiscard]] bool canPause() const final { return arena().status() == snake::Status::Playing; }
    void togglePause() final;

protected:
    /// Where the banner and the panel may not lie, and where they had better not.
    struct Occupied {
        std::vector<Position> keepClear;
        std::vector<Position> spare{};
    };

    RealTimePage(const Services& services, std::unique_ptr<Session>&& session);

    [[nodiscard]] const snake::Game& arena() const { return gameOf<snake::Game>(session()); }
    /// Enters the phase that fits the session, or `inARound`. The last thing that a constructor does.
    void start(Phase inARound);
    void enter(Phase phase);
    void setBanner(const QString& text);
    /// For a round that is about to begin, or after a rescue.
    void getReady();
    /// Plays a scene, and goes on with `next`. Any key or a click ends it early.
    void celebrate(const Celebration& scene, std::function<void()> next);
    /// Leaves a frame of a scene over the board, until the next phase.
    void showFrame(const Celebration& scene, double progress);
    /// She has come to the end of a round, or of the game.
    virtual void arrive();

    [[nodiscard]] bool offers(Command command) const final;
    [[nodiscard]] bool showsHint() const { return arena().elapsed() <= hintUntil_; }
    /// Null unless it is open.
    [[nodiscard]] DecorationDialog* dialog() const { return dialog_; }
    void openDialog(DecorationDialog::Hand hand);

private:
    [[nodiscard]] virtual QString readyText() const = 0;
    [[nodiscard]] virtual Occupied occupied() const = 0;
    /// Shows where people's snakes will go next.
    virtual void showIntent() = 0;
    virtual void showGameOver() = 0;
    virtual void tellHint() = 0;

    virtual void steer(Direction direction) = 0;
    virtual void forgetTurns() = 0;
    /// Enter, in the phase Ready.
    virtual void setOff() = 0;
    virtual void resume() { enter(Phase::Countdown); }
    /// Whether the next step would be a person's crash, with no turn waiting.
    [[nodiscard]] virtual bool facesACrash() const = 0;
    virtual void step() = 0;
    virtual void askForChoice() = 0;
    virtual void takeChoice(const std::vector<Input>& inputs) = 0;

    bool advance(Time passed) final;
    void proceed() final;
    void focusOutEvent(QFocusEvent*) final { interrupt(); }

    void showWaiting(const QString& title, const std::vector<Choice>& choices);
    void countDown(Time passed);
    void land(Time passed);
    void playScene(Time passed);
    void skipScene();
    void makeStep();
    void askForHint();
    void giveHint();

    QPointer<DecorationDialog> dialog_;
    Banner banner_{view().scene(), *this};
    Phase phase_ = Phase::Ready;
    bool pausedWhileReady_ = false;
    StepPacer pacer_;
    Time inPhase_{}; ///< While she lands, and in a scene.
    Time countdown_{};
    std::optional<Celebration> scene_;
    std::function<void()> afterScene_;
    Sprite* sceneSprite_ = nullptr;
    snake::Time savedAt_{};
    snake::Time hintUntil_{-1};
};

} // namespace jobhunt::ui
