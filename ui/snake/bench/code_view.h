#pragma once

#include <QPlainTextEdit>

namespace jobhunt::ui {

/// C++ to read and to copy.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView(const char* name, const QString& title);

    /// The first line that holds `marked` stands out, and is scrolled to.
    void display(const QString& code, const QString& marked = {});
};

} // namespace jobhunt::ui
