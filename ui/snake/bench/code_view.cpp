#include "ui/snake/bench/code_view.h"

#include "ui/look/theme.h"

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
        strong.setForeground(colours().accent);
        strong.setFontWeight(QFont::Bold);
        QTextCharFormat faint;
        faint.setForeground(colours().muted);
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
    new Highlighter(document());
}

void CodeView::setTextSize(int pixels) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(pixels);
    setFont(font);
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
    line.format.setBackground(blend(colours().surface, colours().line, 0.6F));
    setExtraSelections({line});
}

} // namespace jobhunt::ui
