#pragma once

#include "ui/widgets/choice.h"

#include <vector>

class QWidget;

// Small dialogs. All are opened with open(), never exec(), so that the program can end while one is up, and
// all show their text as it is.
namespace jobhunt::ui {

/// Runs `action` now, or once no dialog but `parent`'s own is up. Two boxes side by side would block each
/// other's keys.
void whenNoDialogIsUp(QWidget* parent, const std::function<void()>& action);

void tell(QWidget* parent, const QString& title, const QString& text);

/// Cancel is the default, so that a stray Enter destroys nothing.
void confirm(QWidget* parent, const QString& title, const QString& text, const std::vector<Choice>& choices);

void askText(QWidget* parent, const QString& title, const QString& label, const QString& text,
             const std::function<void(const QString&)>& given);

void askFileToOpen(QWidget* parent, const std::function<void(const QString&)>& chosen);
/// Adds the suggestion's suffix to a name that has none, and asks before any file is replaced.
void askFileToSave(QWidget* parent, const QString& suggestedName,
                   const std::function<void(const QString&)>& chosen);

} // namespace jobhunt::ui
