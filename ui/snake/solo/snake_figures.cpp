#include "ui/snake/solo/snake_figures.h"

#include "ui/snake/drawing/snake_drawing.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/widgets/statistic.h"

#include <cmath>

namespace jobhunt::ui {

SnakeFigures::SnakeFigures(const snake::Game& game, const Adder& add)
    : score_(add("score", asLadder(game) ? 10 : 12)), multiplier_(add("multiplier", 8)) {
    if (asLadder(game)) {
        streak_ = add("streak", 6);
        salary_ = add("salary", 13);
    }
    round_ = add("round", salary_ ? 7 : 4);
    offers_ = add("offers", 10);
    stamina_ = add("stamina", salary_ ? 10 : 12);
}

void SnakeFigures::display(const snake::Game& game) {
    const snake::Ladder* ladder = asLadder(game);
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
    stamina_->display(
        {.caption = low && !(ladder && ladder->overtime()) ? tr("Stamina is low: eat!") : tr("Stamina"),
         .value = QString::number(stamina),
         .meter = 1.0 * stamina / rules.fullStamina,
         .warning = low});
    const auto outOf = [](int count, int all) { return tr("%1 of %2").arg(count).arg(all); };
    const int offers = std::min(game.offers(), rules.offersPerRound);
    round_->display({.caption = tr("Round"),
                     .value = ladder && game.round() <= ladder->rules().lastRound
                                  ? outOf(game.round(), ladder->rules().lastRound)
                                  : QString::number(game.round())});
    if (ladder) {
        offers_->display({.caption = tr("Offers to go"),
                          .value = ladder->overtime() ? "…" : QString::number(rules.offersPerRound - offers),
                          .meter = 1.0 * offers / rules.offersPerRound});
        showLadder(*ladder);
    } else {
        offers_->display({.caption = tr("Offers"),
                          .value = outOf(offers, rules.offersPerRound),
                          .meter = 1.0 * offers / rules.offersPerRound,
                          .notches = rules.offersPerRound});
    }
}

void SnakeFigures::showLadder(const snake::Ladder& game) {
    const snake::LadderRules& rules = game.rules();
    const snake::Score salary = game.salary();
    // Once she has the salary, the meter runs on to her next favour.
    const bool forFavour = game.earned() >= salary && game.nextFavourAt();
    const snake::Score aim = forFavour ? game.nextFavourAt().value_or(salary) : salary;
    const bool reached = game.earned() >= aim;
    const double share = reached ? 1 : game.earned().roughly() / aim.roughly();
    const QString caption = forFavour         ? tr("Next ★ at %1")
                            : game.overtime() ? tr("Overtime to %1")
                                              : tr("Salary %1");
    streak_->display(
        {.caption = tr("Streak"), .value = times(game.streakBonus()), .exact = streakExplained(rules)});
    salary_->display(
        {.caption = caption.arg(shortened(aim.text())),
         .value = (reached ? "✓" : tr("%1%").arg(std::min(99, static_cast<int>(100 * share)))) +
                  QString(game.favours() > 0 ? " " : "") + QString(game.favours(), u'★'),
         .exact =
             tr("Earned here: %1 of %2")
                 .arg(QString::fromStdString(game.earned().text()), QString::fromStdString(salary.text())) +
             (rules.mostFavours > 0 ? '\n' + tr("Favours: %1").arg(game.favours()) : QString()),
         .meter = share,
         .warning = game.overtime()});
}

} // namespace jobhunt::ui
