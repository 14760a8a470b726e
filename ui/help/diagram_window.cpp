#include "ui/help/diagram_window.h"

#include "ui/look/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/zoom_view.h"

#include <QGraphicsItem>
#include <QPainter>
#include <QSvgRenderer>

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
        painter->setPen(Qt::NoPen);
        painter->setBrush(coloursOf(false).surface);
        painter->drawRoundedRect(boundingRect(), 10, 10);
        renderer_.render(painter, renderer_.viewBoxF());
    }

private:
    QSvgRenderer renderer_;
};

} // namespace

DiagramWindow::DiagramWindow(const GameUis& uis, QWidget* parent)
    : ReaderWindow(tr("Class diagrams"), parent), view_(new ZoomView) {
    view_->setAccessibleName(tr("Diagram"));
    setContent(view_, {newButton(tr("Zoom in"), this, [this] { view_->zoomIn(); }),
                       newButton(tr("Zoom out"), this, [this] { view_->zoomOut(); }),
                       newButton(tr("Fit"), this, [this] { view_->fit(); })});

    std::vector<std::pair<QString, QString>> titled{{"layers", tr("Layers")},
                                                    {"decorator", tr("The Decorator")},
                                                    {"chain", tr("A chain of decorators")},
                                                    {"multiplier", tr("Working out the multiplier")},
                                                    {"catalogue", tr("Snakes and decorations")},
                                                    {"fifth-offer", tr("The fifth offer")}};
    for (const GameKind game : allOf<GameKind>())
        titled.emplace_back(QString::fromStdString(wordFor(game)), uis[game].name());
    titled.insert(titled.end(), {{"engine", tr("One engine")},
                                 {"cards", tr("Cards that act")},
                                 {"ladder", tr("The career ladder")},
                                 {"rivals", tr("Rivals")},
                                 {"ui", tr("The window")},
                                 {"records", tr("Records")}});
    for (const auto& [name, title] : titled)
        addPage(name, title);
}

void DiagramWindow::load(const QString& name) {
    view_->display(new Sheet(":/uml/" + name + ".svg"), ZoomView::Fit::Whole);
}

} // namespace jobhunt::ui
