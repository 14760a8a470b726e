#pragma once

#include "ui/snake/play/arena_view.h"

namespace jobhunt::ui {

class ChainView;
class Meter;
class TopBar;

/// The view of one snake. Her figures are above the board, her stamina is to its left, and her chain is a
/// rail to its right.
class SnakeView final : public ArenaView {
    Q_OBJECT
public:
    SnakeView(const Services& services, const snake::Game& game, RuleSet rules);

    /// Shows the personal best, and celebrates when she passes it.
    void setBest(const snake::Game& game, const snake::Score& best);
    [[nodiscard]] ChainView& rail() const { return *rail_; }

private:
    [[nodiscard]] Stage stageOf(const snake::Game& game) const override;
    [[nodiscard]] SnakeLook lookOf(const snake::Game& game, const snake::Player& player) const override;
    void showFigures(const snake::Game& game) override;
    void tell(const snake::Game& game, const Events& events) override;
    void badgeLit(int index) override;

    TopBar* topBar_;
    Meter* stamina_;
    ChainView* rail_;
    QLabel* multiplier_;
    Sprite* crash_;
    std::optional<std::pair<snake::Cv, std::size_t>>
        onRail_; ///< The CV on the rail, and how many catches it has counted.
    snake::Time lessonFrom_{-std::chrono::hours(1)}; ///< When the last lesson was written under the board.
    bool warnedOfStamina_ = false;
    bool celebrated_ = false;
};

} // namespace jobhunt::ui
