#pragma once

#include "core/snake/game.h"
#include "ui/board/game_view.h"

namespace jobhunt::ui {

class SnakeGraphic;
class Sprite;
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

    /// Turns her eyes, without waiting for the step.
    void lookToward(Direction direction);
    [[nodiscard]] const SnakeGraphic& snakeGraphic() const { return *snake_; }

    /// The head and the items, which nothing may cover.
    [[nodiscard]] std::vector<Position> squaresOfNote() const;
    [[nodiscard]] std::vector<Position> bodySquares() const;

    /// Large text on a clear part of the board; empty for none.
    void setBanner(const QString& text);
    [[nodiscard]] const QString& banner() const { return bannerText_; }
    [[nodiscard]] QRectF bannerArea() const;

private:
    struct ShownItem {
        snake::Item item;
        Sprite* sprite;
        int ring = -1;
    };

    void showItems(const snake::Game& game);
    void showStatistics(const snake::Game& game);
    void showCrash(const snake::Game& game);
    void react(const snake::Game& game, const snake::Game::Event& event);
    void tell(const StepNews& news, Position head);
    /// Null if no item is shown there.
    Sprite* takeItem(Position square);

    SnakeGraphic* snake_;
    std::vector<ShownItem> items_;
    Sprite* eaten_ = nullptr; ///< The item that the head is gliding onto.
    Sprite* crash_;
    Sprite* banner_ = nullptr;
    QString bannerText_;
    Statistic* score_;
    Statistic* multiplier_;
    Statistic* round_;
    Statistic* offers_;
    Statistic* stamina_;
};

} // namespace jobhunt::ui
