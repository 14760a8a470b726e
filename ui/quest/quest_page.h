#pragma once

#include "core/quest/game.h"
#include "core/solution.h"
#include "ui/pages/turn_page.h"

namespace jobhunt::ui {

class QuestPage : public TurnPage {
    Q_OBJECT

public:
    QuestPage(const Services& services, std::unique_ptr<Session>&& session);

private:
    [[nodiscard]] const quest::Game& game() const { return gameOf<quest::Game>(session()); }
    [[nodiscard]] Position mover() const override { return game().hero().at; }
    [[nodiscard]] bool repeats(Command command) const override {
        return directionOf(command) && game().status() == quest::Status::Playing;
    }
    [[nodiscard]] LegendHead legendHead() const override;
    void settle() override;

    void click(Position square);
    void walk(std::vector<Direction> way);
    void advise();
    void showStuck();
    void showWin();
    /// Solves the board from its start, once.
    void withBest(const std::function<void(const Solution&)>& use);
    void showPar(const Solution& best);
    void watchBestWay();

    std::optional<Solution> best_;
};

} // namespace jobhunt::ui
