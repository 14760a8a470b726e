#include "ui/help/manual_window.h"

#include "ui/help/typesetting.h"
#include "ui/look/theme.h"
#include "ui/texts.h"

#include <QFile>
#include <QFileInfo>
#include <QTextBrowser>

namespace jobhunt::ui {

ManualWindow::ManualWindow(const GameUis& uis, QWidget* parent)
    : ReaderWindow(tr("Manual"), parent), uis_(uis), browser_(new QTextBrowser) {
    browser_->setAccessibleName(tr("Manual"));
    browser_->setOpenLinks(false);
    browser_->setFont(fontOf(14));
    connect(browser_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showPage(QFileInfo(link.path()).baseName()); });
    setContent(browser_);
    addPage("index", tr("Start here"));
    for (const GameKind game : allOf<GameKind>())
        addPage(QString::fromStdString(wordFor(game)), uis[game].name());
    addPage("ladder", tr("The career ladder"));
    addPage("rivals", nameOf(RuleSet::Rivals));
    addPage("keys", tr("Keys and settings"));
    addPage("bench", tr("Card bench"));
    addPage("boards", tr("Boards of your own"));
    addPage("records", tr("Saves and scores"));
    addPage("format", tr("Record format"));
    addPage("command-line", tr("Command line"));
    addPage("changes", tr("Changes"));
}

void ManualWindow::load(const QString& name) {
    const QString own = ":/help/" + QLocale().name().section('_', 0, 0) + '/' + name + ".md";
    const bool isTranslated = QFile::exists(own);
    QFile file(isTranslated ? own : ":/help/" + name + ".md");
    const QString text =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : file.errorString();
    const std::optional<GameKind> game = fromWord<GameKind>(name.toStdString());
    const QString note = QLocale().language() == QLocale::English
                             ? QString()
                             : '*' +
                                   (isTranslated ? tr("This page's translation is model-made.")
                                                 : tr("This page is in English.")) +
                                   "*\n\n";
    browser_->setMarkdown(note + (game ? uis_[*game].manualPage(text) : text));
    typeset(*browser_->document());
}

} // namespace jobhunt::ui
