#pragma once

#include "core/gems/game.h"
#include "ui/board/game_view.h"

namespace jobhunt::ui {

class Sprite;
class Statistic;

/// A person's name, or else "Player 1", "Player 2" or "Computer".
QString nameOfPlayer(const Session& session, int player);

class GemsView : public GameView {
    Q_OBJECT

public:
    GemsView(const Services& services, const Session& session);

    void display(const Session& session) override;
    void follow(const Session& session) override;
    [[nodiscard]] Time showTime(const Session&) const override { return std::chrono::milliseconds(600); }

    /// Marks the squares that a person can move to.
    void markMoves(const gems::Game& game);

private:
    void showState(const Session& session);
    void describe(const gems::Game& game);

    Grid<gems::Cell> cells_{gems::Board::kSize};
    Grid<Sprite*> things_{gems::Board::kSize};
    std::array<Sprite*, 2> hunters_{};
    std::array<Statistic*, 2> statistics_{};
    Sprite* spotlight_;
    std::vector<Sprite*> marks_;
};

} // namespace jobhunt::ui
