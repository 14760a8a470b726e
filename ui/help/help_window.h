#pragma once

#include <QDialog>

class QListWidget;
class QStackedLayout;
class QTextBrowser;

namespace jobhunt::ui {

class GameUis;
class ZoomView;

/// A window beside the game, with the pages of the manual and then the class diagrams.
class HelpWindow : public QDialog {
    Q_OBJECT
public:
    HelpWindow(const GameUis& uis, QWidget* parent);

    /// Opens the window at a page of resources/help, such as "keys", or at a diagram, such as "uml/layers".
    void showPage(const QString& name);
    [[nodiscard]] QString currentPage() const;

private:
    void listPages();
    [[nodiscard]] QWidget* newDiagramSide();
    void load();

    const GameUis& uis_;
    QListWidget* list_;
    QStackedLayout* sides_;
    QTextBrowser* browser_;
    ZoomView* diagram_;
};

} // namespace jobhunt::ui
