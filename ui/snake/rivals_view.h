#pragma once

#include "core/snake/match.h"
#include "ui/board/game_view.h"
#include "ui/snake/item_sprites.h"
#include "ui/sound/tunes.h"

namespace jobhunt::ui {

class SeatPlate;
class SnakeGraphic;

class RivalsView : public GameView {
    Q_OBJECT

public:
    RivalsView(const Services& services, const Session& session);

    void display(const Session& session) override;
    void follow(const Session& session) override;
    [[nodiscard]] Time showTime(const Session& session) const override;
    void setProgress(double progress) override;
    [[nodiscard]] bool isRoutine(const Input& input) const override { return input.isStep() && !lostACard_; }

    /// Turns her eyes, without waiting for the step.
    void lookToward(int seat, Direction direction);
    /// The heads, their tags and the items, which nothing may cover.
    [[nodiscard]] std::vector<Position> squaresOfNote() const;

private:
    using Event = snake::Match::Event;

    struct Shown {
        SnakeGraphic* snake;
        Sprite* tag;
        Sprite* mark;
        SeatPlate* plate;
        std::vector<Position> marked{};
    };

    void placeSnake(const snake::Match& match, int seat);
    void showSeat(const snake::Match& match, int seat);
    void react(const snake::Match& match, const Event& event, std::vector<Cue>& cues);

    ItemSprites items_;
    Statistic* round_;
    std::vector<Shown> rivals_;
    bool lostACard_ = false; ///< In the last step, so the status bar must follow.
};

} // namespace jobhunt::ui
