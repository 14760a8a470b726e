#include "ui/board/game_view.h"

#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/settings/settings.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/statistic.h"

#include <QBoxLayout>

namespace jobhunt::ui {
namespace {

constexpr int kMargin = 10;
constexpr int kStatisticHeight = 48;

} // namespace

GameView::GameView(const Services& services, Size boardSize)
    : services_(services), scene_(new BoardScene(boardSize, services.settings.reduceMotion)),
      board_(new BoardView(scene_)), legend_(new Legend), statistics_(new QHBoxLayout),
      boardRow_(new QHBoxLayout) {
    board_->setAccessibleName(tr("Board"));
    connect(this, &GameView::described, board_, &QWidget::setAccessibleDescription);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(kMargin, 6, kMargin, 2);
    layout->setSpacing(5);
    layout->addLayout(statistics_);
    layout->addLayout(boardRow_, 1);
    boardRow_->addWidget(board_, 1);
    layout->addWidget(legend_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

Statistic* GameView::addStatistic(const char* name, int stretch) {
    auto* statistic = new Statistic(name);
    addFigure(statistic, stretch);
    return statistic;
}

void GameView::addFigure(QWidget* figure, int stretch) {
    statistics_->addWidget(figure, stretch);
}

void GameView::addBesideBoard(QWidget* widget) {
    boardRow_->addWidget(widget);
}

void GameView::resizeEvent(QResizeEvent*) {
    const double zoom = zoomFor(size());
    for (int index = 0; index < statistics_->count(); ++index)
        statistics_->itemAt(index)->widget()->setFixedHeight(qRound(kStatisticHeight * zoom));
    legend_->fitTo(width() - 2 * kMargin, zoom);
    layout()->activate();
}

} // namespace jobhunt::ui
