#pragma once

#include "ui/game_ui.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace jobhunt::ui {

/// The status bar: JobHunt's multiplier and what it is made of, or another game's options and code.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(const Services& services);

    /// `session` is null on the home page.
    void display(const Session* session, const std::optional<MultiplierBreakdown>& breakdown);

    /// Puts the code on the clipboard, and says so.
    void copyCode();

signals:
    void multiplierClicked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    Services services_;
    QToolButton* button_;
    QLabel* flags_;
    QStringList forms_; ///< Of the button's text, the longest first.
    QString code_;
    bool showsMultiplier_ = false;
};

} // namespace jobhunt::ui
