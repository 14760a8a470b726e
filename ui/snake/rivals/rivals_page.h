#pragma once

#include "core/snake/rivals/match.h"
#include "ui/settings/seat_keys.h"
#include "ui/snake/play/real_time_page.h"

namespace jobhunt::ui {

/// A match. Every round starts with a countdown, so that nobody is taken by surprise.
class RivalsPage final : public RealTimePage {
    Q_OBJECT
public:
    RivalsPage(const Services& services, std::unique_ptr<Session>&& session);

private:
    [[nodiscard]] const snake::Match& match() const { return gameOf<snake::Match>(session()); }

    [[nodiscard]] QStringList waysToMove() const override;
    [[nodiscard]] QString strip() const override;
    void showReady() override;
    void steer(std::optional<Direction> direction) override;
    void askForChoice() override;
    void takeChoice(const std::vector<Input>& inputs) override;
    void showGameOver() override;
    void keyPressEvent(QKeyEvent* event) override;

    [[nodiscard]] Seating seating() const;
    /// Her keys, and her pad if she has one.
    [[nodiscard]] QString controlsOf(int seat) const;
    void steerSeat(int seat, Direction direction);
    void draft(const Input& choice);

    QStringList picks_; ///< Of the draft in progress.
};

} // namespace jobhunt::ui
