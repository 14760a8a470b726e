#pragma once

#include "ui/game_ui.h"
#include "ui/help/reader_window.h"

class QTextBrowser;

namespace jobhunt::ui {

/// Shows resources/help.
class ManualWindow : public ReaderWindow {
    Q_OBJECT

public:
    ManualWindow(const GameUis& uis, QWidget* parent);

private:
    void load(const QString& name) override;

    const GameUis& uis_;
    QTextBrowser* browser_;
};

} // namespace jobhunt::ui
