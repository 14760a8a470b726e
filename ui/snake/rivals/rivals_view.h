#pragma once

#include "core/snake/rivals/match.h"
#include "ui/snake/play/arena_view.h"

namespace jobhunt::ui {

class SeatPlate;

/// The view of a match. It adds a plate for each seat, and a mark where a snake that is out will come back.
class RivalsView final : public ArenaView {
    Q_OBJECT

public:
    RivalsView(const Services& services, const snake::Match& match);

private:
    struct ShownSeat {
        SeatPlate* plate;
        Sprite* mark = nullptr;
        std::vector<Position> marked{};
    };

    [[nodiscard]] Stage stageOf(const snake::Game& game) const override;
    [[nodiscard]] SnakeLook lookOf(const snake::Game& game, const snake::Player& player) const override;
    [[nodiscard]] const snake::Player* shopperIn(const snake::Game& game) const override;
    void showFigures(const snake::Game& game) override;
    void tell(const snake::Game& game, const Events& events) override;
    void showSeat(const snake::Match& match, const snake::Player& player);

    QLabel* round_;
    std::vector<ShownSeat> seats_;
};

} // namespace jobhunt::ui
