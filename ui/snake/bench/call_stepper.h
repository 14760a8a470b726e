#pragma once

#include "core/snake/cards/call_trace.h"
#include "ui/snake/bench/chain_source.h"

#include <QWidget>

#include <set>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace jobhunt::ui {

class ChainDiagram;
class CodeView;
class ZoomView;

/// A chain's objects beside its code, and a debugger's step through multiplier() or a moment.
class CallStepper : public QWidget {
    Q_OBJECT

public:
    explicit CallStepper(const snake::Catalogue& catalogue);

    void display(const snake::Cv& cv);
    /// The class of a species or a card, whether or not it is in the chain.
    void showClassOf(const std::string& id);
    /// Whether an object's value is hidden until a call has returned it.
    void setHidesValues(bool hides);
    /// Empty while a card fails.
    [[nodiscard]] const std::vector<ChainObject>& chain() const { return chain_; }

signals:
    /// The layers whose values are hidden now.
    void valuesHidden(const std::set<int>& layers);

private:
    QLayout* newControls();
    void zoomBy(double steps);
    /// The moment that is stepped through; none for multiplier().
    [[nodiscard]] std::optional<snake::Occasion> occasion() const;
    void trace();
    /// Step 0 is before the call.
    void goTo(int step);
    /// Shows in the diagram what the steps so far have done.
    void showCalls();

    const snake::Catalogue& catalogue_;
    snake::Cv cv_;
    std::vector<ChainObject> chain_;
    std::vector<snake::CallStep> steps_;
    int step_ = 0;
    bool hidesValues_ = false;
    double zoomSteps_ = 0;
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
