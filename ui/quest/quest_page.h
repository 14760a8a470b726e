#pragma once

#include "core/quest/advice.h"
#include "core/quest/game.h"
#include "core/quest/review.h"
#include "ui/pages/turn_page.h"

namespace jobhunt::ui {

class QuestView;

class QuestPage : public TurnPage {
    Q_OBJECT

public:
    QuestPage(const Services& services, std::unique_ptr<Session>&& session);

    void perform(Command command) override;

private:
    [[nodiscard]] const quest::Game& game() const { return gameOf<quest::Game>(session()); }
    [[nodiscard]] Position mover() const override { return game().hero().at; }
    [[nodiscard]] bool repeats(Command command) const override {
        return moveWith(&Move::command, command) && game().status() == quest::Status::Playing;
    }
    [[nodiscard]] QStringList waysToMove() const override;
    [[nodiscard]] QString strip() const override { return QString("⭐").repeated(stars_); }
    [[nodiscard]] bool offers(Command command) const override;
    void settle() override;
    void askForHint() override;
    void undo() override { travelInTime(Input::Action::Undo); }

    void click(Position square);
    void walk(std::vector<Direction> way, int walked = 0);
    /// Undoes or redoes a whole clicked walk, or else one input.
    void travelInTime(Input::Action action);

    // On a board with signs (quest_doors.cpp).
    [[nodiscard]] bool hasSigns() const { return !game().signage().doors.empty(); }
    [[nodiscard]] bool isMarkable(Position square) const;
    void selectNextDoor();
    void cycleMark(Position door);
    void showAdvice(const quest::Advice& advice);

    void advise();
    void showStuck();
    void showWin();
    /// Solves the board from its start, and sets the game beside that.
    void withReview(const std::function<void(const quest::Review&)>& use);
    void showReview(const quest::Review& review);
    void watchSolution();

    QuestView* view_;
    std::optional<Position> selectedDoor_;
    std::optional<Position> pointedAt_;
    /// The clicked walks: where in the row of standing inputs each begins, and how many steps it has.
    std::map<int, int> walks_;
    bool travelling_ = false;
    int stars_ = 0; ///< Known once the par has been worked out.
};

} // namespace jobhunt::ui
