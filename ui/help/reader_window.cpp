#include "ui/help/reader_window.h"

#include "ui/widgets/controls.h"

#include <QEvent>
#include <QGridLayout>
#include <QListWidget>
#include <QScreen>

namespace jobhunt::ui {

ReaderWindow::ReaderWindow(const QString& title, QWidget* parent)
    : QDialog(parent, Qt::Window), list_(new QListWidget) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1040, 720).boundedTo(screen()->availableSize() * 0.92));
    list_->setAccessibleName(tr("Pages"));
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(list_, &QListWidget::currentRowChanged, this, [this] { load(currentPage()); });
}

void ReaderWindow::addPage(const QString& name, const QString& title) {
    (new QListWidgetItem(title, list_))->setData(Qt::UserRole, name);
    list_->setFixedWidth(list_->sizeHintForColumn(0) + 24);
}

void ReaderWindow::setContent(QWidget* content, const std::vector<QWidget*>& buttons) {
    auto* row = new QHBoxLayout;
    auto* grid = new QGridLayout(this);
    grid->addWidget(list_, 0, 0);
    grid->addWidget(content, 0, 1);
    grid->addLayout(row, 1, 0, 1, 2);
    for (QWidget* button : buttons)
        row->addWidget(button);
    row->addStretch();
    row->addWidget(newButton(tr("Close"), this, [this] { close(); }));
}

QString ReaderWindow::currentPage() const {
    return list_->currentItem() ? list_->currentItem()->data(Qt::UserRole).toString() : QString();
}

void ReaderWindow::showPage(const QString& name) {
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->data(Qt::UserRole) == name)
            list_->setCurrentRow(row);
}

void ReaderWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && isVisible())
        load(currentPage());
    QDialog::changeEvent(event);
}

void ReaderWindow::present() {
    show();
    raise();
    activateWindow();
}

} // namespace jobhunt::ui
