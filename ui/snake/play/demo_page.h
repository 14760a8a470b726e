#pragma once

#include "ui/pages/game_page.h"
#include "ui/snake/play/step_pacer.h"

namespace jobhunt::ui {

/// The autopilot plays JobHunt, and chooses its decorations without a dialog. Nothing is saved or scored.
class DemoPage : public GamePage {
    Q_OBJECT

public:
    DemoPage(const Services& services, std::unique_ptr<Session>&& session);

    [[nodiscard]] bool isKept() const override { return false; }
    void perform(Command command) override;
    [[nodiscard]] bool canPause() const override { return true; }
    void togglePause() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QStringList waysToMove() const override { return {}; }
    void showKeys() override;
    [[nodiscard]] bool offers(Command) const override { return false; }
    bool advance(Time passed) override;
    void proceed() override { emit requested(Request::Home); }

    StepPacer pacer_;
    bool paused_ = false;
    Time sinceEnd_{};
};

} // namespace jobhunt::ui
