#pragma once

#include "core/snake/match.h"
#include "ui/pages/game_page.h"
#include "ui/settings/seat_keys.h"
#include "ui/snake/step_pacer.h"
#include "ui/snake/turn_queue.h"

#include <QPointer>

namespace jobhunt::ui {

class DecorationDialog;
class RivalsView;

/// A match in real time. Every round starts with a countdown, so that nobody is taken by surprise.
class RivalsPage : public GamePage {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Ready, Countdown, Running, Paused, Arriving, Drafting, Over };

    RivalsPage(const Services& services, std::unique_ptr<Session>&& session);

    [[nodiscard]] Phase phase() const { return phase_; }

    void perform(Command command) override;
    void interrupt() override;
    [[nodiscard]] bool canPause() const override {
        return match().status() == snake::Status::Playing && phase_ != Phase::Ready;
    }
    void togglePause() override;

private:
    [[nodiscard]] const snake::Match& match() const { return gameOf<snake::Match>(session()); }

    [[nodiscard]] LegendHead legendHead() const override;
    [[nodiscard]] bool offers(Command command) const override;
    bool advance(Time passed) override;
    void proceed() override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent*) override { interrupt(); }

    void enter(Phase phase);
    void steer(int seat, Direction direction);
    [[nodiscard]] bool someoneFacesACrash() const;
    void step();
    void giveHint();
    void showIntents();
    /// Lets the computers take their cards, up to the next person or the next round.
    void draft();
    void take(const Input& choice);

    RivalsView* view_;
    QPointer<DecorationDialog> dialog_;
    SeatKeys seatKeys_;
    Phase phase_ = Phase::Ready;
    std::vector<TurnQueue> turns_; ///< One for each seat.
    StepPacer pacer_;
    Time countdown_{};
    snake::Time savedAt_{};
    snake::Time hintUntil_{-1};
    QStringList picks_; ///< Of the draft in progress.
};

} // namespace jobhunt::ui
