#include "ui/help/manual_window.h"

#include "ui/look/theme.h"
#include "ui/snake/snake_texts.h"
#include "ui/texts.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace jobhunt::ui {
namespace {

QString asPlainMarkdown(QString text) {
    static const QRegularExpression markup(R"([\\`*_\[\]<>|&#])");
    return text.replace(markup, R"(\\0)");
}

using IdsOf = std::vector<std::string> (snake::Catalogue::*)(RuleSet) const;
using TextOf = CardText (*)(const snake::Catalogue&, const std::string& id);

/// A row for each id that any rules offer, in the order of its first appearance.
QString rowsOf(const snake::Catalogue& catalogue, IdsOf idsOf, TextOf textOf) {
    std::vector<std::string> ids;
    std::map<std::string, QStringList> offeredIn;
    for (const RuleSet rules : allOf<RuleSet>()) {
        for (const std::string& id : (catalogue.*idsOf)(rules)) {
            if (!offeredIn.contains(id))
                ids.push_back(id);
            offeredIn[id] << nameOf(rules);
        }
    }
    QString rows;
    for (const std::string& id : ids) {
        const CardText card = textOf(catalogue, id);
        const QStringList cells{asPlainMarkdown(card.name), '`' + QString::fromStdString(id) + '`',
                                card.factor, card.effects.isEmpty() ? "–" : card.effects.join(". "),
                                offeredIn[id].join(", ")};
        rows += "| " + cells.join(" | ") + " |\n";
    }
    return rows;
}

QString tableOf(const snake::Catalogue& catalogue) {
    return QObject::tr("| Name | Id | Multiplier | Also | Rules |") + "\n|---|---|---|---|---|\n" +
           rowsOf(catalogue, &snake::Catalogue::species, speciesText) +
           rowsOf(catalogue, &snake::Catalogue::decorations, decorationText);
}

/// Qt sets Markdown with no room between paragraphs or cells.
void typeset(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 1)
            format.setTopMargin(18);
        if (format.hasProperty(QTextFormat::BlockCodeLanguage))
            format.setNonBreakableLines(false);
        else if (!QTextCursor(block).currentTable())
            format.setBottomMargin(9);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setBorder(0);
            format.setTopMargin(4);
            format.setBottomMargin(12);
            table->setFormat(format);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
                QTextCharFormat shading = cell.format();
                shading.setBackground(cell.row() % 2 == 0 ? colours().window : colours().surface);
                cell.setFormat(shading);
            }
        }
    }
}

} // namespace

ManualWindow::ManualWindow(const snake::Catalogue& catalogue, QWidget* parent)
    : ReaderWindow(tr("Manual"), parent), catalogueTable_(tableOf(catalogue)), browser_(new QTextBrowser) {
    browser_->setAccessibleName(tr("Manual"));
    browser_->setOpenLinks(false);
    browser_->setFont(fontOf(14));
    browser_->document()->setDocumentMargin(18);
    connect(browser_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showPage(QFileInfo(link.path()).baseName()); });
    setContent(browser_);
    addPage("index", tr("Start here"));
    for (const GameKind game : allOf<GameKind>())
        addPage(QString::fromStdString(wordFor(game)), nameOf(game));
    addPage("keys", tr("Keys and settings"));
    addPage("boards", tr("Board files"));
    addPage("records", tr("Saves and scores"));
    addPage("format", tr("Record format"));
    addPage("command-line", tr("Command line"));
}

void ManualWindow::load(const QString& name) {
    QFile file(":/help/" + name + ".md");
    const QString text =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : file.errorString();
    browser_->setMarkdown(QString(text).replace("<!-- catalogue -->", catalogueTable_));
    typeset(*browser_->document());
}

} // namespace jobhunt::ui
