#pragma once

#include <QDialog>

class QAbstractScrollArea;
class QListWidget;

namespace jobhunt::ui {

/// A window beside the game, with a list of pages on the left: the frame of the manual and of the diagrams.
class ReaderWindow : public QDialog {
    Q_OBJECT

public:
    void showPage(const QString& name);
    [[nodiscard]] QString currentPage() const;
    void present();
    /// Shows itself where `old` is, and at the same place in the same page.
    void takeOver(const ReaderWindow& old);

protected:
    ReaderWindow(const QString& title, QWidget* parent);

    void addPage(const QString& name, const QString& title);
    /// Buttons go between the two.
    void setContent(QAbstractScrollArea* content, const std::vector<QWidget*>& buttons = {});
    virtual void load(const QString& name) = 0;

private:
    QListWidget* list_;
    QAbstractScrollArea* content_ = nullptr;
};

} // namespace jobhunt::ui
