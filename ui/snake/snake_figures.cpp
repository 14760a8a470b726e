#include "ui/snake/snake_figures.h"

#include "ui/snake/ladder_texts.h"
#include "ui/snake/snake_drawing.h"
#include "ui/snake/working_text.h"
#include "ui/widgets/statistic.h"

#include <cmath>

namespace jobhunt::ui {

SnakeFigures::SnakeFigures(const snake::Game& game, const Adder& add)
    : score_(add("score", 12)), multiplier_(add("multiplier", game.hasCv() ? 7 : 8)) {
    if (game.itinerary().hasWorkplaces()) {
        streak_ = add("streak", 5);
        salary_ = add("salary", 13);
    } else {
        round_ = add("round", 4);
    }
    offers_ = add("offers", 10);
    stamina_ = add("stamina", round_ ? 12 : 10);
}

void SnakeFigures::display(const snake::Game& game) {
    const std::string score = game.score().text();
    const snake::Rules& rules = game.rules();
    const int stamina = static_cast<int>(std::ceil(game.stamina()));
    const bool low = game.stamina() < kLowStamina * rules.fullStamina;
    QString caption = tr("Score");
    if (best_)
        caption = beatsBest(game) ? tr("New best!") : tr("Best %1").arg(shortened(best_->text()));
    score_->display({.caption = caption,
                     .value = shortened(score),
                     .exact = QString::fromStdString(score),
                     .highlighted = beatsBest(game)});
    multiplier_->display({.caption = tr("Multiplier"),
                          .value = times(game.traits().multiplier),
                          .exact = 'x' + QString::fromStdString(game.traits().multiplier.text())});
    stamina_->display({.caption = low && !game.overtime() ? tr("Stamina is low: eat!") : tr("Stamina"),
                       .value = QString::number(stamina),
                       .meter = 1.0 * stamina / rules.fullStamina,
                       .warning = low});
    if (!round_) {
        showLadder(game);
        return;
    }
    round_->display({.caption = tr("Round"), .value = QString::number(game.round())});
    offers_->display({.caption = tr("Offers"),
                      .value = tr("%1 of %2").arg(game.offers()).arg(rules.offersPerRound),
                      .meter = 1.0 * game.offers() / rules.offersPerRound,
                      .notches = rules.offersPerRound});
}

void SnakeFigures::showLadder(const snake::Game& game) {
    const snake::Player& player = game.players().front();
    const snake::Rules& rules = game.rules();
    const snake::Score salary = game.itinerary().salary(game.round());
    const bool reached = player.earned() >= salary;
    const double share = reached ? 1 : player.earned().roughly() / salary.roughly();
    streak_->display(
        {.caption = tr("Streak"), .value = times(player.streakBonus()), .exact = streakExplained(rules)});
    salary_->display(
        {.caption = (game.overtime() ? tr("Overtime to %1") : tr("Salary %1")).arg(shortened(salary.text())),
         .value = reached ? "✓" : tr("%1%").arg(std::min(99, static_cast<int>(100 * share))),
         .exact =
             tr("Earned here: %1 of %2")
                 .arg(QString::fromStdString(player.earned().text()), QString::fromStdString(salary.text())),
         .meter = share,
         .warning = game.overtime()});
    offers_->display(
        {.caption = tr("Round %1/%2: offers").arg(game.round()).arg(rules.lastRound),
         .value =
             QString("%1/%2").arg(std::min(game.offers(), rules.offersPerRound)).arg(rules.offersPerRound),
         .exact = tr("Offers caught in this round"),
         .meter = 1.0 * game.offers() / rules.offersPerRound});
}

} // namespace jobhunt::ui
