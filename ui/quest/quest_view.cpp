#include "ui/quest/quest_view.h"

#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/quest/maze_graphic.h"
#include "ui/quest/quest_texts.h"
#include "ui/sound/speaker.h"
#include "ui/texts.h"
#include "ui/widgets/statistic.h"

#include <QPainter>

namespace jobhunt::ui {
namespace {

struct TileName {
    QString operator()(quest::Floor) const { return QObject::tr("floor"); }
    QString operator()(quest::Wall wall) const {
        return wall.hidden ? QObject::tr("hidden wall") : QObject::tr("wall");
    }
    QString operator()(quest::Reward reward) const { return '$' + QString::number(reward.value); }
    QString operator()(quest::Queen) const { return QObject::tr("queen"); }
};

} // namespace

QuestView::QuestView(const Services& services, const Session& session)
    : GameView(services, gameOf<quest::Game>(session).board().size(), 0x8F4B33, 4),
      maze_(new MazeGraphic(gameOf<quest::Game>(session).board().seen())),
      doors_(new DoorGraphic(gameOf<quest::Game>(session))),
      hero_(scene().addSprite(art("hero"), {}, BoardScene::kActors, {1.1, 1.1})),
      facedWall_(scene().addSprite({}, {}, BoardScene::kMarks, {1.1, 1.1})),
      points_(new Statistic("points", "hero")), rewards_(new Statistic("rewards", "coin")),
      queen_(new Statistic("par", "queen")) {
    scene().addItem(maze_);
    scene().addItem(doors_);
    setRight({points_, rewards_, queen_, nullptr}, 18);
}

void QuestView::pointAt(const quest::Game& game, std::optional<Position> square, bool withCursor) {
    const quest::Signage& signage = game.signage();
    DoorGraphic::Spotlight light;
    const auto pointed = std::ranges::find(signage.signs, square, &quest::Sign::at);
    if (const std::optional<int> door = square ? signage.doorAt(*square) : std::nullopt) {
        light.cursor = withCursor ? square : std::nullopt;
        for (const quest::Sign& sign : signage.signs)
            if (std::ranges::count(sign.doors, *door) > 0)
                light.signs.push_back(sign.at);
    } else if (const quest::Sign* sign =
                   pointed != signage.signs.end() ? &*pointed : signage.signFor(game.hero().at);
               sign && !game.over()) {
        light.signs = {sign->at};
        for (const int counted : sign->doors)
            light.doors.push_back(signage.doors[counted]);
    }
    doors_->setSpotlight(light);
}

void QuestView::display(const Session& session) {
    const auto& game = gameOf<quest::Game>(session);
    scene().finishAnimations();
    hero_->setPos(centreOf(game.hero().at));
    showState(game);
}

void QuestView::follow(const Session& session) {
    using Kind = quest::Game::Event::Kind;
    const auto& game = gameOf<quest::Game>(session);
    Speaker& speaker = services().speaker;
    for (const auto& event : eventsOf<quest::Game>(session)) {
        if (event.points != 0)
            popUps().add({QString::asprintf("%+d", event.points), {}, event.points > 0}, event.at);
        switch (event.kind) {
        case Kind::Moved: scene().slide(hero_, centreOf(event.at)); break;
        case Kind::Bumped: scene().nudge(hero_, game.hero().at, event.at); break;
        case Kind::Revealed: speaker.play(Sound::Bump); break;
        case Kind::Broke:
            scene().burst(event.at, MazeGraphic::kBrick);
            speaker.play(Sound::Crumble);
            break;
        case Kind::Collected: speaker.play(Sound::Offer); break;
        case Kind::Won: speaker.play(Sound::Win); break;
        case Kind::GotStuck: speaker.play(Sound::Warning); break;
        }
    }
    showState(game);
}

void QuestView::showState(const quest::Game& game) {
    const bool ended = game.status() != quest::Status::Playing;
    const quest::Board seen = revealing_ || ended ? game.board() : game.board().seen();
    quest::Board drawn = seen;
    drawn.put(game.hero().at, quest::Floor{}); // At the end the queen is in the hero's own picture.
    maze_->setBoard(std::move(drawn));
    doors_->setGame(game);
    doors_->setSecretsShown(revealing_ || ended);
    pointAt(game, std::nullopt);
    hero_->setPicture(art(game.over() ? "couple" : "hero"));
    showFacedWall(game);
    describe(game, seen);

    int rewards = 0;
    for (const Position square : seen.size().squares())
        rewards += seen.rewardAt(square);
    points_->display(tr("Points · Steps: %1").arg(game.hero().steps), QString::number(game.hero().points),
                     game.hero().points < game.rules().wallPrice);
    rewards_->display(tr("Rewards left"), '$' + QString::number(rewards));
    if (game.signage().doors.empty())
        queen_->display(tr("For the queen"), '+' + QString::number(game.rules().queenPoints));
    else
        queen_->display(tr("Par (queen: +%1)").arg(game.rules().queenPoints),
                        QString::number(game.signage().par));
}

void QuestView::showFacedWall(const quest::Game& game) {
    const std::optional<Position> wall = game.hero().facedWall;
    facedWall_->setVisible(wall.has_value());
    if (!wall)
        return;
    const int price = game.rules().wallPrice;
    const bool affordable = game.hero().points >= price;
    const QString label =
        affordable ? "−" + QString::number(price) : QString("%1/%2").arg(game.hero().points).arg(price);
    facedWall_->setPos(centreOf(*wall));
    facedWall_->setPicture([=](QPainter& painter, const QRectF& area) {
        const QColor colour = affordable ? colours().accent : colours().warning;
        painter.setPen(QPen(colour, 0.1, affordable ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(around(area.center(), 0.98), 0.16, 0.16);
        drawLettering(painter, around(area.center(), 0.88), label, 0.52, colour, colours().surface);
    });
}

void QuestView::describe(const quest::Game& game, const quest::Board& seen) {
    const Position hero = game.hero().at;
    QStringList parts{translated(
        Message::tr("The hero is at %1, with %n point(s). The queen is at %2.", nullptr, game.hero().points)
            .arg(placeOf(hero).toStdString())
            .arg(placeOf(seen.queen()).toStdString()))};
    for (const Direction direction : kDirections) {
        const Position square = hero.moved(direction);
        const std::optional<int> door = game.signage().doorAt(square);
        QString what = seen.size().contains(square) ? std::visit(TileName(), seen[square]) : tr("edge");
        if (door && !game.isFoundWalled(square))
            what = nameOf(game.marks()[*door]);
        parts << nameOf(direction) + ": " + what + '.';
    }
    if (const quest::Sign* sign = game.signage().signFor(hero))
        parts << tr("This room's sign says %1.").arg(textOf(*sign));
    constexpr int mostRewardsToRead = 20;
    for (int read = 0; const Position square : seen.size().squares())
        if (seen.rewardAt(square) > 0 && read++ < mostRewardsToRead)
            parts << '$' + QString::number(seen.rewardAt(square)) + ": " + placeOf(square) + '.';
    emit described(parts.join(' '));
}

} // namespace jobhunt::ui
