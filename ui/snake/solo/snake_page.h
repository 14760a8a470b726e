#pragma once

#include "core/snake/ladder/ladder.h"
#include "ui/snake/play/real_time_page.h"

namespace jobhunt::ui {

/// JobHunt with one snake, who sets off at the first arrow.
class SnakePage final : public RealTimePage {
    Q_OBJECT
public:
    SnakePage(const Services& services, std::unique_ptr<Session>&& session);

private:
    /// Null under the classic rules.
    [[nodiscard]] const snake::Ladder* ladder() const { return asLadder(game()); }
    /// Whether she has yet to make the round's first step.
    [[nodiscard]] bool isAtRoundStart() const {
        return game().facts().steps == game().player().atRoundStart().steps;
    }

    [[nodiscard]] QStringList waysToMove() const override;
    [[nodiscard]] QString strip() const override;
    void showReady() override;
    void steer(std::optional<Direction> direction) override;
    void askForChoice() override;
    void takeChoice(const std::vector<Input>& inputs) override;
    void showGameOver() override;

    void showBest();
    void addLadderEnding(Panel::Content& ending);
    [[nodiscard]] QString nearestGoal() const;
};

} // namespace jobhunt::ui
