#include "ui/help/typesetting.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace jobhunt::ui {
namespace {

// In pixels.
constexpr double kPageMargin = 18;
constexpr double kAboveHeading = 18;
constexpr double kBelowParagraph = 9;
constexpr double kAboveTable = 4;
constexpr double kBelowTable = 12;
constexpr double kCellPadding = 5;

void space(const QTextBlock& block) {
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
    const bool isCell = QTextCursor(block).currentTable() != nullptr;
    if (format.headingLevel() > 1)
        format.setTopMargin(kAboveHeading);
    if (isCode)
        format.setNonBreakableLines(false); // A long line wraps, and does not widen the page.
    else if (!isCell)
        format.setBottomMargin(kBelowParagraph);
    QTextCursor(block).setBlockFormat(format);
}

/// A link to "#the-cv" leads to the heading "The CV".
void nameHeading(const QTextBlock& heading) {
    QTextCharFormat format;
    format.setAnchor(true);
    format.setAnchorNames({heading.text().toLower().replace(' ', '-')});
    QTextCursor text(heading);
    text.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    text.mergeCharFormat(format);
}

void space(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setCellPadding(kCellPadding);
    format.setCellSpacing(0);
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(QColor(128, 128, 128, 90));
    format.setTopMargin(kAboveTable);
    format.setBottomMargin(kBelowTable);
    table.setFormat(format);
}

} // namespace

void typeset(QTextDocument& document) {
    document.setDocumentMargin(kPageMargin);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        space(block);
        if (block.blockFormat().headingLevel() > 0)
            nameHeading(block);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            space(*table);
}

} // namespace jobhunt::ui
