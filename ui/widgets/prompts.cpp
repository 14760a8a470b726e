#include "ui/widgets/prompts.h"

#include "ui/storage/files.h"
#include "ui/texts.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace jobhunt::ui {
namespace {

QMessageBox* newBox(QWidget* parent, const QString& title, const QString& text) {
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
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen] { chosen(dialog->selectedFiles().value(0)); });
    return dialog;
}

} // namespace

void tell(QWidget* parent, const QString& title, const QString& text) {
    QMessageBox* box = newBox(parent, title, text);
    box->addButton(QObject::tr("OK"), QMessageBox::AcceptRole);
    box->open();
}

void confirm(QWidget* parent, const QString& title, const QString& text, const QString& yes,
             const std::function<void()>& confirmed) {
    QMessageBox* box = newBox(parent, title, text);
    const QPushButton* yesButton = box->addButton(yes, QMessageBox::AcceptRole);
    box->setDefaultButton(box->addButton(QObject::tr("Cancel"), QMessageBox::RejectRole));
    QObject::connect(box, &QDialog::finished, parent, [box, yesButton, confirmed] {
        if (box->clickedButton() == yesButton)
            confirmed();
    });
    box->open();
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
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, given);
    dialog->open();
}

void askFileToOpen(QWidget* parent, const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog =
        newFileDialog(parent, QObject::tr("Open a record or a board"),
                      QObject::tr("Records and boards (*.jobhunt *.txt *.csv *.tsv);;All files (*)"), chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askToSaveRecord(QWidget* parent, const QString& suggestedName, const std::string& bytes) {
    QFileDialog* dialog =
        newFileDialog(parent, QObject::tr("Save a record"), QObject::tr("Records (*.jobhunt)"),
                      [parent, bytes](const QString& path) {
                          try {
                              writeFile(path, bytes);
                          } catch (const Error& error) {
                              tell(parent, QObject::tr("Not saved"), translated(error.message()));
                          }
                      });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kRecordSuffix);
    dialog->selectFile(suggestedName);
    dialog->open();
}

} // namespace jobhunt::ui
