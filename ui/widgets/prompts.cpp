#include "ui/widgets/prompts.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <map>

namespace jobhunt::ui {
namespace {

/// A dialog outlives its answer by a moment, in which a key or a click can give it again.
constexpr Qt::ConnectionType kOnce = Qt::SingleShotConnection;

QMessageBox* newMessageBox(QWidget* parent, const QString& title, const QString& text) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(title);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QString& filters,
                           const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(parent, title, {}, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &QDialog::accepted, parent, [dialog, chosen] { chosen(dialog->selectedFiles().value(0)); },
        kOnce);
    return dialog;
}

} // namespace

void whenNoDialogIsUp(QWidget* parent, const std::function<void()>& action) {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog || dialog == parent->window()) {
        action();
        return;
    }
    QObject::connect(
        dialog, &QObject::destroyed, parent, [parent, action] { whenNoDialogIsUp(parent, action); },
        Qt::QueuedConnection);
}

void tell(QWidget* parent, const QString& title, const QString& text) {
    whenNoDialogIsUp(parent, [=] {
        QMessageBox* box = newMessageBox(parent, title, text);
        box->addButton(QObject::tr("OK"), QMessageBox::AcceptRole);
        box->open();
    });
}

void confirm(QWidget* parent, const QString& title, const QString& text, const std::vector<Choice>& choices) {
    whenNoDialogIsUp(parent, [=] {
        QMessageBox* box = newMessageBox(parent, title, text);
        for (const Choice& choice : choices) {
            const QPushButton* button = box->addButton(choice.text, QMessageBox::AcceptRole);
            QObject::connect(
                box, &QDialog::finished, parent,
                [box, button, action = choice.action] {
                    if (box->clickedButton() == button)
                        action();
                },
                kOnce);
        }
        box->setDefaultButton(box->addButton(QObject::tr("Cancel"), QMessageBox::RejectRole));
        box->open();
    });
}

void askText(QWidget* parent, const QString& title, const QString& label, const QString& text,
             const std::function<void(const QString&)>& given) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(text);
    dialog->setOkButtonText(QObject::tr("OK"));
    dialog->setCancelButtonText(QObject::tr("Cancel"));
    for (QLabel* shown : dialog->findChildren<QLabel*>())
        shown->setTextFormat(Qt::PlainText);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, given, kOnce);
    dialog->open();
}

void askFileToOpen(QWidget* parent, const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog =
        newFileDialog(parent, QObject::tr("Open a record or a board"),
                      QObject::tr("Records and boards (*.jobhunt *.txt *.csv *.tsv);;All files (*)"), chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

// The dialog's own default suffix is no use: GTK's adds it only after it has looked for a file to replace.
void askFileToSave(QWidget* parent, const QString& suggestedName,
                   const std::function<void(const QString&)>& chosen) {
    const auto complete = [=](const QString& typed) {
        const QString path = typed + '.' + QFileInfo(suggestedName).suffix();
        if (!QFileInfo(typed).suffix().isEmpty() || QFileInfo::exists(typed))
            chosen(typed);
        else if (!QFileInfo::exists(path))
            chosen(path);
        else
            confirm(parent, QObject::tr("Replace the file?"),
                    QObject::tr("%1 already exists. Replace it?").arg(QDir::toNativeSeparators(path)),
                    {{QObject::tr("Replace"), [=] { chosen(path); }}});
    };
    const std::map<QString, std::pair<QString, QString>> titlesAndFilters{
        {"png", {QObject::tr("Save a picture"), QObject::tr("Pictures (*.png)")}},
        {"txt", {QObject::tr("Save a board"), QObject::tr("Boards (*.txt)")}},
        {"svg", {QObject::tr("Save the diagram"), "SVG (*.svg)"}}};
    const auto known = titlesAndFilters.find(QFileInfo(suggestedName).suffix());
    const auto [title, filter] =
        known != titlesAndFilters.end()
            ? known->second
            : std::pair(QObject::tr("Save a record"), QObject::tr("Records (*.jobhunt)"));
    QFileDialog* dialog = newFileDialog(parent, title, filter, complete);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestedName);
    dialog->open();
}

} // namespace jobhunt::ui
