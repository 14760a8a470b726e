#include "ui/help/help_window.h"

#include "ui/game_ui.h"
#include "ui/help/typesetting.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/zoom_view.h"

#include <QFileInfo>
#include <QGraphicsItem>
#include <QGridLayout>
#include <QListWidget>
#include <QScreen>
#include <QStackedLayout>
#include <QSvgRenderer>
#include <QTextBrowser>

namespace jobhunt::ui {

namespace {

/// A diagram on its own sheet of paper, which reads the same in both themes.
class Sheet : public QGraphicsItem {
public:
    explicit Sheet(const QString& file) : renderer_(file) {}

    [[nodiscard]] QRectF boundingRect() const override {
        return renderer_.viewBoxF().adjusted(-12, -12, 12, 12);
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        painter->fillRect(boundingRect(), coloursOf(false).surface);
        renderer_.render(painter, renderer_.viewBoxF());
    }

private:
    QSvgRenderer renderer_;
};

} // namespace

HelpWindow::HelpWindow(const GameUis& uis, QWidget* parent)
    : QDialog(parent, Qt::Window), uis_(uis), list_(new QListWidget), sides_(new QStackedLayout),
      browser_(new QTextBrowser), diagram_(new ZoomView) {
    setWindowTitle(tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1040, 720).boundedTo(screen()->availableSize() * 0.92));
    listPages();
    browser_->setAccessibleName(tr("Manual"));
    browser_->setOpenLinks(false);

    auto* grid = new QGridLayout(this);
    grid->addWidget(list_, 0, 0);
    grid->addWidget(newButton(tr("Close"), this, [this] { close(); }), 1, 0);
    grid->addLayout(sides_, 0, 1, 2, 1);
    sides_->addWidget(browser_);
    sides_->addWidget(newDiagramSide());
    connect(list_, &QListWidget::currentRowChanged, this, &HelpWindow::load);
    connect(browser_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        showPage(link.path().isEmpty() ? currentPage() : QFileInfo(link.path()).baseName());
        browser_->scrollToAnchor(link.fragment());
    });
}

void HelpWindow::listPages() {
    const auto add = [this](const std::string& name, const QString& title) {
        auto* item = new QListWidgetItem(title, list_);
        item->setData(Qt::UserRole, QString::fromStdString(name));
        return item;
    };
    add("index", tr("Start here"));
    for (const GameKind game : allOf<GameKind>())
        add(wordFor(game), uis_[game].name());
    add("ladder", tr("The career ladder"));
    add("rivals", nameOf(RuleSet::Rivals));
    add("keys", tr("Keys and settings"));
    add("bench", tr("Card bench"));
    add("boards", tr("Boards of your own"));
    add("records", tr("Saves and scores"));
    add("format", tr("Record format"));
    add("command-line", tr("Command line"));
    add("changes", tr("Changes"));

    add({}, "— " + tr("Class diagrams") + " —")->setFlags(Qt::NoItemFlags);
    add("uml/decorator", tr("The Decorator"));
    add("uml/chain", tr("A chain of decorators"));
    add("uml/multiplier", tr("Working out the multiplier"));
    add("uml/catalogue", tr("Snakes and decorations"));
    add("uml/fifth-offer", tr("The fifth offer"));
    for (const GameKind game : allOf<GameKind>())
        add("uml/" + wordFor(game), uis_[game].name());
    add("uml/engine", tr("One engine"));
    add("uml/cards", tr("Cards that act"));
    add("uml/ladder", tr("The career ladder"));
    add("uml/rivals", tr("Rivals"));
    add("uml/layers", tr("Layers"));
    add("uml/ui", tr("The window"));
    add("uml/records", tr("Records"));
    list_->setAccessibleName(tr("Pages"));
    list_->setFixedWidth(list_->sizeHintForColumn(0) + 2 * fontMetrics().height());
}

QWidget* HelpWindow::newDiagramSide() {
    auto* side = new QWidget;
    auto* grid = new QGridLayout(side);
    grid->setContentsMargins({});
    diagram_->setAccessibleName(tr("Diagram"));
    grid->addWidget(diagram_, 0, 0, 1, 3);
    grid->addWidget(newButton(tr("Zoom in"), diagram_, &ZoomView::zoomIn), 1, 0);
    grid->addWidget(newButton(tr("Zoom out"), diagram_, &ZoomView::zoomOut), 1, 1);
    grid->addWidget(newButton(tr("Fit"), diagram_, &ZoomView::fit), 1, 2);
    return side;
}

QString HelpWindow::currentPage() const {
    return list_->currentIndex().data(Qt::UserRole).toString();
}

void HelpWindow::showPage(const QString& name) {
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->data(Qt::UserRole) == name)
            list_->setCurrentRow(row);
    show();
    raise();
    activateWindow();
}

void HelpWindow::load() {
    const QString name = currentPage();
    sides_->setCurrentIndex(name.startsWith("uml/") ? 1 : 0);
    if (name.startsWith("uml/")) {
        diagram_->display(new Sheet(":/" + name + ".svg"), ZoomView::Fit::Whole);
        return;
    }
    const QString own = ":/help/" + QLocale().name().section('_', 0, 0) + '/' + name + ".md";
    const bool isTranslated = QFile::exists(own);
    QFile file(isTranslated ? own : ":/help/" + name + ".md");
    const QString text =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : file.errorString();
    const QString note =
        isTranslated ? tr("This page's translation is model-made.") : tr("This page is in English.");
    browser_->setMarkdown((QLocale().language() == QLocale::English ? QString() : '*' + note + "*\n\n") +
                          text);
    typeset(*browser_->document());
}

} // namespace jobhunt::ui
