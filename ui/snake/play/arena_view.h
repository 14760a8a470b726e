#pragma once

#include "core/snake/ladder/twists.h"
#include "ui/board/game_view.h"
#include "ui/snake/drawing/item_sprites.h"
#include "ui/snake/drawing/snake_look.h"

class QLabel;
class QStackedLayout;

namespace jobhunt::ui {

class Darkness;
class PictureBox;
class SnakeGraphic;

/// Shows the floor, the items and any number of snakes. A derived view adds its figures and its news.
class ArenaView : public GameView {
    Q_OBJECT

public:
    void display(const Session& session) final;
    void follow(const Session& session) final;
    [[nodiscard]] Time showTime(const Session& session) const final;
    void setProgress(double progress) final;
    [[nodiscard]] bool isRoutine(const Input& input) const final { return input.isStep() && !chainChanged_; }

    /// Turns her eyes, without waiting for the step.
    void lookToward(int seat, Direction direction);
    [[nodiscard]] const SnakeGraphic& snakeGraphic(int seat = 0) const { return *snakes_[seat].graphic; }
    [[nodiscard]] const ItemSprites& items() const { return items_; }
    [[nodiscard]] QWidget& placeForPanel() const final;

    /// Someone speaks, in the place of the figures above the board. An empty heading brings those back.
    void brief(const Picture& speaker, const QString& heading, const QString& line);
    [[nodiscard]] QString briefing() const;
    /// Shows a text behind a snake's head, off every way that she can take from there.
    void popUp(const snake::Game& game, const PopUps::Text& text, int seat = 0);
    void throwConfetti();

protected:
    using Events = std::vector<snake::Event>;

    /// What changes only between rounds.
    struct Stage {
        const snake::Floor* floor = nullptr;
        int scenery = 0; ///< See backdropOf().
        const snake::Twist* twist = nullptr;

        int job = 0; ///< See SnakeLook::of().

        bool operator==(const Stage&) const = default;
    };

    ArenaView(const Services& services, const snake::Game& game);

    void setFigures(QWidget* figures);
    /// See SnakeGraphic::fireBadges().
    virtual void badgeLit(int /*index*/) {}

private:
    struct ShownSnake {
        SnakeGraphic* graphic;
        Sprite* eaten = nullptr; ///< The item that her head is gliding onto.
    };

    [[nodiscard]] virtual Stage stageOf(const snake::Game& game) const = 0;
    [[nodiscard]] virtual SnakeLook lookOf(const snake::Game& game, const snake::Player& player) const = 0;
    /// The snake whose prices the offers' tags show, if any.
    [[nodiscard]] virtual const snake::Player* shopperIn(const snake::Game& game) const {
        return &game.player();
    }
    /// Brings all that the derived view adds up to date.
    virtual void showFigures(const snake::Game& game) = 0;
    /// Sounds and words for an input's events.
    virtual void tell(const snake::Game& game, const Events& events) = 0;

    void showStage(const snake::Game& game);
    void drawAfresh(const snake::Game& game, const snake::Player& player);
    void showCondition(const snake::Game& game, const snake::Player& player);
    void animate(const snake::Game& game, const snake::Event& event);

    std::vector<ShownSnake> snakes_;
    ItemSprites items_;
    std::vector<Sprite*> liftFrames_;
    Stage stage_;
    Darkness* darkness_ = nullptr;
    QStackedLayout* top_; ///< The figures, and the briefing that may take their place.
    PictureBox* speaker_;
    QLabel* heading_;
    QLabel* line_;
    bool chainChanged_ = false; ///< In the last step, so the status bar must follow.
};

} // namespace jobhunt::ui
