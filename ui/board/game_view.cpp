#include "ui/board/game_view.h"

#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/look/theme.h"
#include "ui/settings/settings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/legend.h"

#include <QGridLayout>

namespace jobhunt::ui {

GameView::GameView(const Services& services, Size boardSize, const QColor& tint, int legendLines)
    : services_(services), scene_(new BoardScene(boardSize, services.settings.reduceMotion)),
      board_(new BoardView(scene_)), legend_(new Legend(legendLines)), side_(new QWidget),
      grid_(new QGridLayout(this)) {
    board_->setAccessibleName(tr("Board"));
    connect(this, &GameView::described, board_, &QWidget::setAccessibleDescription);
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
    grid_->setContentsMargins(8, 4, 8, 2);
    grid_->setVerticalSpacing(2);
    grid_->addWidget(board_, 1, 1);
    grid_->addWidget(side_, 1, 2);
    grid_->addWidget(legend_, 2, 0, 1, 3);
    grid_->setRowStretch(1, 1);
    grid_->setColumnStretch(1, 1);
    side_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAutoFillBackground(true);
    setTint(tint);
}

void GameView::setTint(const QColor& tint) {
    if (std::exchange(tint_, tint) != tint)
        restage();
}

void GameView::restage() {
    setPalette(paletteOf(stageColours(tint_)));
}

void GameView::setAbove(QWidget* widget) {
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid_->addWidget(widget, 0, 0, 1, 3);
}

void GameView::setLeft(QWidget* widget) {
    grid_->addWidget(widget, 1, 0);
}

void GameView::setRight(std::initializer_list<QWidget*> column, double widthInEms) {
    newBox(kColumn, column, side_);
    keepSize(*side_, widthInEms);
}

} // namespace jobhunt::ui
