#pragma once

#include "core/snake/rivals/match.h"
#include "ui/settings/seat_keys.h"
#include "ui/snake/play/real_time_page.h"
#include "ui/snake/play/turn_queue.h"

namespace jobhunt::ui {

class RivalsView;

/// A match. Every round starts with a countdown, so that nobody is taken by surprise.
class RivalsPage final : public RealTimePage {
    Q_OBJECT

public:
    RivalsPage(const Services& services, std::unique_ptr<Session>&& session);

private:
    [[nodiscard]] const snake::Match& match() const { return gameOf<snake::Match>(session()); }

    [[nodiscard]] LegendHead legendHead() const override;
    [[nodiscard]] QString readyText() const override;
    [[nodiscard]] Occupied occupied() const override;
    void showIntent() override;
    void showGameOver() override;
    void tellHint() override;

    void steer(Direction direction) override;
    void forgetTurns() override { std::ranges::fill(turns_, TurnQueue()); }
    void setOff() override { enter(Phase::Countdown); }
    [[nodiscard]] bool facesACrash() const override;
    void step() override;
    void askForChoice() override;
    void takeChoice(const std::vector<Input>& inputs) override;

    [[nodiscard]] Seating seating() const;
    /// Her keys, and her pad if she has one.
    [[nodiscard]] QStringList controlsOf(int seat) const;
    void keyPressEvent(QKeyEvent* event) override;
    void steerSeat(int seat, Direction direction);
    void draft(const Input& choice);

    RivalsView* view_;
    SeatKeys seatKeys_;
    std::vector<TurnQueue> turns_; ///< One for each seat.
    QStringList picks_;            ///< Of the draft in progress.
};

} // namespace jobhunt::ui
