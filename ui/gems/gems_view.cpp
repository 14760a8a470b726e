#include "ui/gems/gems_view.h"

#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/settings/settings.h"
#include "ui/sound/speaker.h"
#include "ui/texts.h"
#include "ui/widgets/statistic.h"

#include <QPainter>

namespace jobhunt::ui {
namespace {

constexpr QRgb kGemColour = 0xA24BE0;

QString artOfPlayer(int player) {
    return "hunter-" + QString::number(player + 1);
}

Picture outline(Qt::PenStyle style, int fillAlpha) {
    return [=](QPainter& painter, const QRectF& area) {
        QColor fill = colours().accent;
        fill.setAlpha(fillAlpha);
        painter.setPen(QPen(colours().accent, 0.03, style, Qt::RoundCap));
        painter.setBrush(fill);
        painter.drawRoundedRect(around(area.center(), 0.9), 0.16, 0.16);
    };
}

} // namespace

QString nameOfPlayer(const Session& session, int player) {
    if (player < std::ssize(session.names()))
        return tidyName(QString::fromStdString(session.names()[player]));
    return player == 1 && session.options().opponent != Opponent::Human
               ? QObject::tr("Computer")
               : QObject::tr("Player %1").arg(player + 1);
}

GemsView::GemsView(const Services& services, const Session& session)
    : GameView(services, gameOf<gems::Game>(session).board().cells.size(), kGemColour, 3),
      spotlight_(scene().addSprite(outline(Qt::SolidLine, 70), {}, BoardScene::kOnFloor)) {
    for (int player = 0; player < 2; ++player) {
        hunters_[player] = scene().addSprite(art(artOfPlayer(player)), {}, BoardScene::kActors, {0.86, 0.86});
        statistics_[player] = new Statistic(player == 0 ? "player1" : "player2", artOfPlayer(player));
    }
    setRight({statistics_[0], statistics_[1], nullptr}, 19);
}

void GemsView::display(const Session& session) {
    const auto& game = gameOf<gems::Game>(session);
    scene().finishAnimations();
    for (int player = 0; player < 2; ++player)
        hunters_[player]->setPos(centreOf(game.players()[player].at));
    showState(session);
}

void GemsView::follow(const Session& session) {
    using Kind = gems::Game::Event::Kind;
    const auto& game = gameOf<gems::Game>(session);
    for (const auto& event : eventsOf<gems::Game>(session)) {
        switch (event.kind) {
        case Kind::Moved: scene().slide(hunters_[event.player], centreOf(event.at)); break;
        case Kind::Collected:
            scene().burst(event.at, kGemColour);
            popUps().add({"+1"}, event.at);
            services().speaker.play(Sound::Offer);
            break;
        case Kind::Passed: popUps().add({tr("Pass"), {}, false}, event.at); break;
        case Kind::Finished:
            services().speaker.play(game.opponent() != Opponent::Human && game.lead() <= 0 ? Sound::Round
                                                                                           : Sound::Win);
            break;
        }
    }
    showState(session);
}

void GemsView::showState(const Session& session) {
    const auto& game = gameOf<gems::Game>(session);
    for (const Position square : gems::Board::kSize.squares()) {
        const gems::Cell cell = game.board().cells[square];
        if (std::exchange(cells_[square], cell) == cell)
            continue;
        delete std::exchange(things_[square], nullptr);
        if (cell != gems::Cell::Floor)
            things_[square] = scene().addSprite(
                art(cell == gems::Cell::Gem ? "gem" : "rock"), centreOf(square), BoardScene::kThings,
                cell == gems::Cell::Gem ? QSizeF(0.66, 0.66) : QSizeF(0.9, 0.9));
    }
    spotlight_->setVisible(!game.over());
    spotlight_->setPos(centreOf(game.players()[game.turn()].at));
    for (int player = 0; player < 2; ++player) {
        const bool toMove = !game.over() && game.turn() == player;
        const QString name = nameOfPlayer(session, player);
        statistics_[player]->display((toMove ? tr("%1 to move").arg(name) : name) + '\n' +
                                         tr("Turns left: %1").arg(game.turnsLeft(player)),
                                     tr("Gems: %1").arg(game.players()[player].gems));
        statistics_[player]->setHighlighted(toMove);
    }
    describe(game);
}

void GemsView::markMoves(const gems::Game& game) {
    qDeleteAll(marks_);
    marks_.clear();
    for (const Direction move : game.legalMoves())
        if (game.awaitsPerson())
            marks_.push_back(scene().addSprite(outline(Qt::DotLine, 16),
                                               centreOf(game.players()[game.turn()].at.moved(move)),
                                               BoardScene::kOnFloor));
}

void GemsView::describe(const gems::Game& game) {
    QStringList parts;
    for (int player = 0; player < 2; ++player)
        parts << statistics_[player]->accessibleName() + ", " + placeOf(game.players()[player].at) + '.';
    for (const Position square : gems::Board::kSize.squares())
        if (cells_[square] != gems::Cell::Floor)
            parts << (cells_[square] == gems::Cell::Gem ? tr("Gem") : tr("Obstacle")) + ": " +
                         placeOf(square) + '.';
    emit described(parts.join(' '));
}

} // namespace jobhunt::ui
