#pragma once

#include "ui/board/game_view.h"
#include "ui/snake/item_sprites.h"
#include "ui/snake/snake_figures.h"

namespace jobhunt::ui {

class Darkness;
class SnakeGraphic;
struct StepNews;

class SnakeView : public GameView {
    Q_OBJECT

public:
    SnakeView(const Services& services, const Session& session);

    void display(const Session& session) override;
    void follow(const Session& session) override;
    [[nodiscard]] Time showTime(const Session& session) const override;
    void setProgress(double progress) override;
    [[nodiscard]] bool isRoutine(const Input& input) const override {
        return input.direction() || input.action == Input::Action::Straight;
    }

    /// Shows the personal best, and celebrates when she passes it.
    void setBest(const snake::Game& game, const snake::Score& best);
    /// Turns her eyes, without waiting for the step.
    void lookToward(Direction direction);
    [[nodiscard]] const SnakeGraphic& snakeGraphic() const { return *snake_; }

    /// The head and the items, which nothing may cover.
    [[nodiscard]] std::vector<Position> squaresOfNote() const;
    [[nodiscard]] std::vector<Position> bodySquares() const;

private:
    /// What changes only between rounds.
    struct Stage {
        const snake::Floor* floor = nullptr;
        int workplace = 0;
        const snake::Twist* twist = nullptr;

        static Stage of(const snake::Game& game);
        bool operator==(const Stage&) const = default;
    };

    void showStage(const snake::Game& game);
    void showCrash(const snake::Game& game);
    void react(const snake::Game& game, const snake::Game::Event& event);
    void tell(const snake::Game& game, const StepNews& news);

    SnakeGraphic* snake_;
    ItemSprites items_;
    SnakeFigures figures_;
    Stage stage_;
    Darkness* darkness_ = nullptr;
    Sprite* eaten_ = nullptr; ///< The item that the head is gliding onto.
    Sprite* crash_;
    snake::Time lessonUntil_{};
    bool celebrated_ = false;
};

} // namespace jobhunt::ui
