#pragma once

#include "core/snake/cards/call_trace.h"
#include "ui/snake/bench/chain_source.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace jobhunt::ui {

class ChainDiagram;
class CodeView;
class ZoomView;

/// A chain's objects beside its code, and a debugger's step through multiplier() or onOffer().
class CallStepper : public QWidget {
    Q_OBJECT

public:
    explicit CallStepper(const snake::Catalogue& catalogue);

    void display(const snake::Cv& cv);
    /// The class of a species or a card, whether or not it is in the chain.
    void showClassOf(const std::string& id);
    /// Empty while a card fails.
    [[nodiscard]] const std::vector<ChainObject>& chain() const { return chain_; }

private:
    QLayout* newControls();
    [[nodiscard]] bool followsOffer() const;
    [[nodiscard]] QString function() const;
    void trace();
    /// Step 0 is before the call.
    void goTo(int step);
    [[nodiscard]] QString introduction() const;
    [[nodiscard]] QString wordsFor(int step) const;

    const snake::Catalogue& catalogue_;
    snake::Cv cv_;
    std::vector<ChainObject> chain_;
    std::vector<snake::CallStep> steps_;
    int step_ = 0;
    ZoomView* view_;
    ChainDiagram* diagram_ = nullptr;
    CodeView* expression_;
    CodeView* source_;
    QComboBox* call_;
    QSpinBox* offer_;
    QPushButton* back_ = nullptr;
    QPushButton* forward_ = nullptr;
    QLabel* words_;
};

} // namespace jobhunt::ui
