#pragma once

#include "core/snake/ladder/ladder.h"
#include "ui/snake/cv/choice_dialog.h"
#include "ui/snake/cv/cv_draft.h"

namespace jobhunt::ui {

class CvEditor;

/// The dialog between two rounds of the ladder: three cards, her CV as a row, and one line of forecast.
///
/// The row previews the card under the mouse or with the focus. A press takes that card, and puts it where it
/// pays most. If her CV is full, or the player is arranging it, a second press is needed.
class LadderDialog final : public ChoiceDialog {
    Q_OBJECT
public:
    LadderDialog(const snake::Ladder& game, const FrameClock& clock, QWidget* page);

    void recommend(const std::vector<Input>& advice, const QString& text) override;

private:
    void addSalary();
    void addButtons();
    [[nodiscard]] QWidget* newPayslip() const;

    void take(const std::string& id) override;
    bool takeKey(const QKeyEvent& press) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    void arrange();
    void confirm();
    void showForecast();
    void showAdvice();

    const snake::Ladder& ladder_;
    CvEditor* editor_;
    QLabel* forecast_;
    QPushButton* newHand_ = nullptr; ///< Null unless she has a favour, as is the next.
    QPushButton* takeTwo_ = nullptr;
    QPushButton* payslip_ = nullptr;
    QPushButton* done_ = nullptr;
    QString warning_;                 ///< About the CV in the row.
    std::optional<snake::Cv> hinted_; ///< The hint's words stay for as long as the row shows this CV.
    bool arranging_ = false;          ///< The row holds the player's own draft, and no longer a preview.
};

} // namespace jobhunt::ui
