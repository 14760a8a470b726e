#pragma once

#include <QDialog>

class QListWidget;

namespace jobhunt::ui {

/// A window beside the game, with a list of pages on the left: the frame of the manual and of the diagrams.
class ReaderWindow : public QDialog {
    Q_OBJECT

public:
    void showPage(const QString& name);
    [[nodiscard]] QString currentPage() const;
    void present();

protected:
    ReaderWindow(const QString& title, QWidget* parent);

    void addPage(const QString& name, const QString& title);
    /// Buttons go between the two.
    void setContent(QWidget* content, const std::vector<QWidget*>& buttons = {});
    virtual void load(const QString& name) = 0;
    void changeEvent(QEvent* event) override;

private:
    QListWidget* list_;
};

} // namespace jobhunt::ui
