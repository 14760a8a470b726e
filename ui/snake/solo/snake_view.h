#pragma once

#include "ui/snake/play/arena_view.h"
#include "ui/snake/solo/snake_figures.h"

namespace jobhunt::ui {

class ChainPanel;

/// The view of one snake: classic, career or ladder.
class SnakeView final : public ArenaView {
    Q_OBJECT

public:
    SnakeView(const Services& services, const snake::Game& game);

    /// Shows the personal best, and celebrates when she passes it.
    void setBest(const snake::Game& game, const snake::Score& best);
    [[nodiscard]] ChainPanel& chain() const { return *chain_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] Stage stageOf(const snake::Game& game) const override;
    [[nodiscard]] SnakeLook lookOf(const snake::Player& player) const override {
        return SnakeLook::of(player.cv().species);
    }
    void showFigures(const snake::Game& game) override;
    void tell(const snake::Game& game, const Events& events) override;

    void fitChain();

    SnakeFigures figures_;
    ChainPanel* chain_;
    Sprite* crash_;
    snake::Time lessonFrom_{-std::chrono::hours(1)}; ///< When the last lesson was written under the board.
    bool warnedOfStamina_ = false;
    bool celebrated_ = false;
};

} // namespace jobhunt::ui
