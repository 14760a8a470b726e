#pragma once

#include "core/gems/game.h"
#include "ui/pages/turn_page.h"

namespace jobhunt::ui {

class GemsView;

class GemsPage : public TurnPage {
    Q_OBJECT

public:
    GemsPage(const Services& services, std::unique_ptr<Session>&& session);

private:
    [[nodiscard]] const gems::Game& game() const { return gameOf<gems::Game>(session()); }
    [[nodiscard]] Position mover() const override { return game().players()[game().turn()].at; }
    [[nodiscard]] bool acceptsMoves() const override { return game().awaitsPerson(); }
    [[nodiscard]] QStringList waysToMove() const override;
    [[nodiscard]] QString strip() const override;
    void settle() override;

    void click(Position square);
    void letComputerMove();
    void showResult();
    void showMistakes();

    GemsView* view_;
};

} // namespace jobhunt::ui
