#pragma once

#include "core/snake/ladder/ladder.h"

#include <QCoreApplication>

#include <functional>

namespace jobhunt::ui {

class Statistic;

/// The statistics above the board of one snake.
class SnakeFigures {
    Q_DECLARE_TR_FUNCTIONS(jobhunt::ui::SnakeFigures)

public:
    using Adder = std::function<Statistic*(const char* name, int stretch)>;

    SnakeFigures(const snake::Game& game, const Adder& add);

    void display(const snake::Game& game);
    /// The personal best, from the next display() on.
    void setBest(const snake::Score& best) { best_ = best; }
    [[nodiscard]] bool beatsBest(const snake::Game& game) const { return best_ && game.score() > *best_; }
    [[nodiscard]] Statistic& score() const { return *score_; }
    [[nodiscard]] Statistic& multiplier() const { return *multiplier_; }

private:
    void showLadder(const snake::Ladder& game);

    std::optional<snake::Score> best_;
    Statistic* score_;
    Statistic* multiplier_;
    Statistic* streak_ = nullptr; ///< Only the ladder has these two.
    Statistic* salary_ = nullptr;
    Statistic* round_;
    Statistic* offers_;
    Statistic* stamina_;
};

} // namespace jobhunt::ui
