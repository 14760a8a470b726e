#include "ui/snake/bench/code_view.h"

#include <QApplication>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QWheelEvent>

#include <cmath>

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
    new Highlighter(document());
}

void CodeView::display(const QString& code, const QString& marked) {
    setPlainText(code);
    QTextEdit::ExtraSelection function{document()->find(marked, 0, QTextDocument::FindCaseSensitively), {}};
    if (!function.cursor.isNull()) {
        function.cursor.movePosition(QTextCursor::StartOfBlock);
        setTextCursor(function.cursor);
        // The function ends at the first brace that is indented as its first line is.
        const QString first = function.cursor.block().text();
        const QString last = first.left(first.indexOf(first.trimmed())) + '}';
        for (QTextBlock line = function.cursor.block(); line.isValid(); line = line.next()) {
            function.cursor.setPosition(line.position() + line.length() - 1, QTextCursor::KeepAnchor);
            if (line.text() == last)
                break;
        }
        function.format.setBackground(QColor(255, 201, 60, 70));
    }
    setExtraSelections(function.cursor.isNull() ? QList<QTextEdit::ExtraSelection>() : QList{function});
    fitType();
}

void CodeView::setZoom(double zoom) {
    zoom_ = zoom;
    fitType();
}

bool CodeView::fitsIn(const QFont& font) const {
    constexpr int fewestColumns =
        64; // A longer line may be folded, so that it does not make all the rest small.
    const QFontMetricsF metrics(font);
    // Measured without the scroll bars' coming and going, which would make this chase itself.
    const QSize room = maximumViewportSize() - QSize(verticalScrollBar()->sizeHint().width() + 10, 10);
    const int columns = std::max(1, static_cast<int>(room.width() / metrics.horizontalAdvance('x')));
    int rows = 0;
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next()) {
        if (line.length() > columns && (columns < fewestColumns || lineWrapMode() == NoWrap))
            return false;
        rows += (line.length() + columns - 1) / columns;
    }
    return rows * std::ceil(metrics.lineSpacing()) <= room.height();
}

void CodeView::fitType() {
    // A long class scrolls before its type gets smaller than the page's. The expression is better seen whole.
    const int smallest =
        QFontInfo(lineWrapMode() == NoWrap ? QApplication::font() : parentWidget()->font()).pixelSize();
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(std::max(smallest, width() / 32));
    while (fixed.pixelSize() > smallest && !fitsIn(fixed))
        fixed.setPixelSize(fixed.pixelSize() - 1);
    fixed.setPixelSize(qRound(fixed.pixelSize() * zoom_));
    setFont(fixed);
    if (!extraSelections().isEmpty())
        centerCursor();
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitType();
}

void CodeView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        emit zoomWanted(event->angleDelta().y() / 120.0);
    else
        QPlainTextEdit::wheelEvent(event);
}

} // namespace jobhunt::ui
