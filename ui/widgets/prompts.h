#pragma once

#include <QString>

#include <functional>

class QWidget;

// Small dialogs. All are opened with open(), never exec(), so that the program can end while one is up, and
// all show their text as it is.
namespace jobhunt::ui {

void tell(QWidget* parent, const QString& title, const QString& text);

/// Cancel is the default, so that a stray Enter destroys nothing.
void confirm(QWidget* parent, const QString& title, const QString& text, const QString& yes,
             const std::function<void()>& confirmed);

void askText(QWidget* parent, const QString& title, const QString& label, const QString& text,
             const std::function<void(const QString&)>& given);

void askFileToOpen(QWidget* parent, const std::function<void(const QString&)>& chosen);

/// Asks where, writes the bytes there, and tells the player if that fails.
void askToSaveRecord(QWidget* parent, const QString& suggestedName, const std::string& bytes);

} // namespace jobhunt::ui
