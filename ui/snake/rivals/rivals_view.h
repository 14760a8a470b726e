#pragma once

#include "core/snake/rivals/match.h"
#include "ui/snake/play/arena_view.h"

namespace jobhunt::ui {

class SeatPlate;

/// The view of a match. It adds a plate, a name tag and a mark for each seat.
class RivalsView final : public ArenaView {
    Q_OBJECT

public:
    RivalsView(const Services& services, const snake::Match& match);

    void setProgress(double progress) override;
    /// With the tags and the marks.
    [[nodiscard]] std::vector<Position> squaresOfNote() const override;

private:
    struct ShownSeat {
        Sprite* tag;
        SeatPlate* plate;
        Sprite* mark = nullptr;
        std::vector<Position> marked{};
    };

    [[nodiscard]] Stage stageOf(const snake::Game& game) const override;
    [[nodiscard]] SnakeLook lookOf(const snake::Player& player) const override {
        return SnakeLook::inSeat(player.seat(), player.cv().species);
    }
    void showFigures(const snake::Game& game) override;
    void tell(const snake::Game& game, const Events& events) override;
    void showSeat(const snake::Match& match, const snake::Player& player);

    Statistic* round_;
    std::vector<ShownSeat> seats_;
};

} // namespace jobhunt::ui
