#pragma once

#include "core/snake/classic/classic.h"
#include "ui/pages/workshop_page.h"
#include "ui/services.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;

namespace jobhunt {
class Session;
}

namespace jobhunt::ui {

class CallStepper;
class CvEditor;

/// The card bench: any snake in any cards, beside her objects and their code.
class BenchPage : public WorkshopPage {
    Q_OBJECT

public:
    BenchPage(const Services& services, const snake::Cv& cv, bool hidesValues);
    /// With the snake of the game in view, or else with an example whose values are still to be predicted.
    static WorkshopPage* make(const Services& services, const Session* inView);

    void play() override { start(false); }
    [[nodiscard]] WorkshopPage* rebuilt() const override;
    [[nodiscard]] QString manualPage() const override { return "bench"; }

private:
    QLayout* newToolBar();
    void listCards();
    [[nodiscard]] snake::Cv cv() const;
    void wrapIn(const std::string& id);
    void showChain();
    /// A new game in this chain, under the plainest rules that take it. Throws Error if none do.
    [[nodiscard]] Record trial() const;
    /// Emits trialWanted(), or says what is in the way.
    void start(bool isDemo);

    Services services_;
    snake::Classic game_; ///< Never played: the CV editor reads its catalogue and its rules.
    QComboBox* species_;
    QListWidget* cards_;
    CvEditor* editor_;
    QLabel* verdict_;
    QCheckBox* hide_;
    CallStepper* stepper_;
};

} // namespace jobhunt::ui
