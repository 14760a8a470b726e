#include "ui/snake/cv/cv_editor.h"

#include "core/snake/ladder/outlook.h"
#include "ui/settings/key.h"
#include "ui/snake/cv/chain_view.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QMouseEvent>

namespace jobhunt::ui {

CvEditor::CvEditor(const snake::Game& game, const snake::Cv& start, int places)
    : game_(game), places_(places), draft_(start), chain_(new ChainView(ChainView::Form::Row)),
      tools_(new QWidget) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(chain_->accessibleName());
    auto* grid = new QGridLayout(tools_);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(newSignButton("◀", tr("Move the card inward (Shift+Left)"), this,
                                  [this] { moveSelected(selected_ - 1); }),
                    0, 0);
    grid->addWidget(newSignButton("▶", tr("Move the card outward (Shift+Right)"), this,
                                  [this] { moveSelected(selected_ + 1); }),
                    0, 1);
    grid->addWidget(newSignButton("✕", tr("Drop the card (Delete)"), this, [this] { dropSelected(); }), 1, 0,
                    1, 2, Qt::AlignCenter);
    for (QWidget* tool : tools_->findChildren<QWidget*>())
        tool->setFocusPolicy(Qt::NoFocus); // The row keeps the focus, and each tool has a key.
    QSizePolicy keepsItsRoom = tools_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    tools_->setSizePolicy(keepsItsRoom);

    QBoxLayout* row = newBox(kRow, {}, this);
    row->addWidget(chain_, 1);
    row->addWidget(tools_);
    chain_->setAttribute(Qt::WA_TransparentForMouseEvents); // Its tiles are replaced in the middle of a drag.
    select(-1);
}

bool CvEditor::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) // The tiles cannot show their own.
        setToolTip(plainToolTip(
            chain_->links().at(chain_->linkAt(static_cast<QHelpEvent*>(event)->pos())).inWords()));
    return QWidget::event(event);
}

void CvEditor::tryOn(const std::string& id) {
    const auto best = bestPlacement(game_, game_.player(), draft_.kept(), id);
    draft_.tryOn(id);
    if (!best || draft_.raises()) { // The card fails in every place, or has its place already.
        select(*draft_.newPlace());
        return;
    }
    // The card that is to go is still there, and counts if it is further in.
    const bool pastDropped = best->drop && *best->drop <= best->at;
    draft_.move(*draft_.newPlace(), best->at - (pastDropped ? 0 : 1));
    select(best->drop ? *best->drop - (pastDropped ? 1 : 0) : *draft_.newPlace());
}

void CvEditor::dropSelected() {
    if (selected_ < 0)
        return;
    announce(*this, tr("Dropped: %1").arg(chain_->links().at(selected_ + 1).name));
    draft_.drop(selected_);
    select(draft_.newPlace().value_or(std::min(selected_, draft_.size() - 1)));
}

void CvEditor::wear(CvDraft draft, int selected) {
    draft_ = std::move(draft);
    select(selected);
}

void CvEditor::moveSelected(int to) {
    if (selected_ < 0 || to == selected_ || to < 0 || to >= draft_.size())
        return;
    draft_.move(selected_, to);
    select(to);
    announce(*this, tr("Place %1.").arg(to + 1));
}

void CvEditor::hideTotals(const std::set<int>& links) {
    if (std::exchange(hidden_, links) != links)
        showLinks();
}

void CvEditor::showLinks() {
    std::vector<Link> links = linksOf(game_, draft_.cv());
    if (overfull() && selected_ >= 0) { // The card that is to go counts in no total.
        Link going = links.at(selected_ + 1);
        going.total = "–";
        links = linksOf(game_, draft_.cv().after(Input::drop(selected_ + 1)));
        links.insert(links.begin() + selected_ + 1, going);
    }
    for (const int link : hidden_)
        if (link < std::ssize(links))
            links[link].total = "?";
    chain_->display(links, places_);
}

void CvEditor::select(int place) {
    selected_ = place;
    if (const std::pair row(draft_.cv(), overfull() ? place : -1); std::exchange(shown_, row) != row)
        showLinks();
    const int link = place < 0 ? -1 : place + 1;
    chain_->mark(overfull() ? link : -1, ChainView::Mark::Going);
    chain_->mark(!overfull() && hasFocus() ? link : -1, ChainView::Mark::Lit);
    chain_->mark(draft_.newPlace().value_or(-2) + 1, ChainView::Mark::New);
    tools_->setVisible(place >= 0 && hasFocus());
    setAccessibleDescription(chain_->accessibleDescription());
    emit changed();
}

void CvEditor::focusInEvent(QFocusEvent*) {
    select(selected_ < 0 ? draft_.size() - 1 : selected_);
}

void CvEditor::keyPressEvent(QKeyEvent* event) {
    const int key = Key::of(*event).code;
    const int neighbour = selected_ + (key == Qt::Key_Left ? -1 : 1);
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        dropSelected();
    } else if (key != Qt::Key_Left && key != Qt::Key_Right) {
        event->ignore();
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveSelected(neighbour);
    } else if (neighbour >= 0 && neighbour < draft_.size()) {
        select(neighbour);
        announce(*this, chain_->links().at(selected_ + 1).inWords());
    }
}

int CvEditor::placeUnder(const QMouseEvent& event) const {
    return chain_->linkAt(event.position().toPoint()) - 1;
}

void CvEditor::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && placeUnder(*event) >= 0) {
        select(placeUnder(*event));
        emit cardClicked();
    }
}

void CvEditor::mouseMoveEvent(QMouseEvent* event) {
    moveSelected(placeUnder(*event));
}

} // namespace jobhunt::ui
