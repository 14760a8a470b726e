#include "ui/snake/bench/code_view.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace jobhunt::ui {
namespace {

/// Comments recede, and wrapped(), which is the pattern, stands out.
class Highlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

private:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression token(R"((//.*|"(?:\\.|[^"\\])*")|wrapped\(\)|(?<=make_unique<)\w+)");
        QTextCharFormat strong;
        strong.setFontWeight(QFont::Bold);
        QTextCharFormat faint;
        faint.setFontItalic(true);
        for (const QRegularExpressionMatch& found : token.globalMatch(line))
            setFormat(static_cast<int>(found.capturedStart()), static_cast<int>(found.capturedLength()),
                      found.hasCaptured(1) ? faint : strong);
    }
};

} // namespace

CodeView::CodeView(const char* name, const QString& title) {
    setObjectName(name);
    setAccessibleName(title);
    setReadOnly(true);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QFont fixed; // Its size is left to the page.
    fixed.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    setFont(fixed);
    new Highlighter(document());
}

void CodeView::display(const QString& code, const QString& marked) {
    setPlainText(code);
    QTextEdit::ExtraSelection line{document()->find(marked, 0, QTextDocument::FindCaseSensitively), {}};
    if (line.cursor.isNull()) {
        setExtraSelections({});
        return;
    }
    line.cursor.movePosition(QTextCursor::StartOfBlock);
    setTextCursor(line.cursor);
    centerCursor();
    line.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    line.format.setBackground(QColor(255, 201, 60, 70));
    setExtraSelections({line});
}

} // namespace jobhunt::ui
