#include "ui/snake/solo/ladder_scenes.h"

#include "core/random.h"
#include "ui/look/theme.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/multiplier_texts.h"

#include <QObject>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

/// The scenes are drawn on a stage of this size, whatever the board's.
constexpr QRectF kStage(0, 0, 120, 90);
constexpr int kJobs = 5;

/// Paper is light in both themes.
const Colours& paperColours() {
    return coloursOf(false);
}

/// How far the part of a scene between two of its moments has come.
double stretch(double progress, double from, double to) {
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

/// Dims the board, and lays a sheet of paper on the stage.
void openStage(QPainter& painter, const QRectF& board, const QRectF& sheet, double progress) {
    const double shown = stretch(progress, 0, 0.1);
    painter.fillRect(board, QColor(27, 24, 34, qRound(150 * shown)));
    const double scale = std::min(board.width() / kStage.width(), board.height() / kStage.height());
    painter.translate(board.center());
    painter.scale(scale, scale);
    painter.translate(-kStage.center());
    painter.setOpacity(shown);
    painter.setPen(QPen(QColor(kGold), 0.9));
    painter.setBrush(paperColours().surface);
    painter.drawRoundedRect(sheet, 4, 4);
}

/// It has all fallen by the end.
void paintConfetti(QPainter& painter, double progress, int pieces) {
    constexpr std::array<QRgb, 4> inks{kGold, 0xE0453A, 0x3F86D2, 0x4DB38A};
    Random random(7);
    painter.setPen(Qt::NoPen);
    for (int piece = 0; piece < pieces; ++piece) {
        const double x = random.between(2, 118);
        const double from = random.between(0, 55) / 100.0;
        const double fallen = stretch(progress, from, from + random.between(30, 45) / 100.0);
        if (fallen <= 0 || fallen >= 1)
            continue;
        painter.setBrush(QColor(inks[piece % inks.size()]));
        const double flutter = std::sin(9 * fallen + piece);
        painter.drawRect(
            QRectF(x + 2 * flutter, fallen * (kStage.height() - 2), 1.8, 0.5 + std::abs(flutter)));
    }
}

void paintHeadAt(QPainter& painter, QPointF at, double size, const SnakeLook& look) {
    faceOf(look)(painter, around(at, 1.35 * size));
}

/// Each card a box round all before it, with the multiplier so far. They come one after the other.
void paintChain(QPainter& painter, const std::vector<snake::Layer>& layers, double progress) {
    const QRectF all(53, 6, 61, 78);
    const auto count = static_cast<int>(layers.size());
    const double inset = 0.8;
    const double pitch = std::min(12.0, (all.height() - count * inset) / count);
    const double top = all.center().y() - (count * (pitch - inset)) / 2;
    const int shown = static_cast<int>(std::ceil(progress * count));
    for (int index = shown - 1; index >= 0; --index) {
        const QRectF row(all.left() + count * inset, top + index * pitch, all.width() - 2 * count * inset,
                         pitch);
        const double out = (index + 1) * inset;
        painter.setPen(QPen(paperColours().frame, 0.25));
        painter.setBrush(index % 2 == 0 ? paperColours().surface : paperColours().window);
        painter.drawRoundedRect(
            QRectF(QPointF(row.left() - out, top - out), row.bottomRight() + QPointF(out, 0)), 2, 2);
        if (index == 0)
            paintHeadAt(painter, {row.left() + 4.5, row.center().y()}, 5,
                        SnakeLook::of(layers[index].label.id));
        else
            drawBadge(painter, around({row.left() + 4.5, row.center().y()}, 0.75 * std::min(pitch, 11.0)),
                      layers[index].label);
        const QRectF words = row.adjusted(10, 0.4, 0, -row.height() / 2);
        drawLettering(painter, words, nameOf(layers[index].label), 3.8, paperColours().text);
        drawLettering(painter, words.translated(0, words.height() - 0.2),
                      index == 0 ? times(layers[index].total)
                                 : stepOf(layers[index]) + "  =  " + times(layers[index].total),
                      3.5, paperColours().accent);
    }
}

} // namespace

Celebration interviewScene(const snake::Ladder& game) {
    const snake::Twist* twist = game.itinerary().interviewTwist(game.round());
    const std::optional<snake::Label> label = twist ? std::optional(twist->label()) : std::nullopt;
    const QString title =
        label ? QObject::tr("Interview: %1").arg(nameOf(*label)) : placeIn(game, game.round());
    const QString earned =
        QObject::tr("Salary: %1 of %2").arg(shortened(game.earned().text()), shortened(game.salary().text()));
    const QString verdict = QObject::tr("Passed!");
    return {QStringList{title, verdict, earned}.join(". "), Sound::Interview, 1700ms,
            [=](QPainter& painter, const QRectF& board, double progress) {
                openStage(painter, board, {20, 15, 80, 60}, progress);
                if (label)
                    drawBadge(painter, around({60, 25}, 12), *label);
                drawLettering(painter, {24, 32, 72, 7}, title, 5, paperColours().text);
                drawLettering(painter, {24, 65, 72, 6}, earned, 4, paperColours().muted);
                const double struck = stretch(progress, 0.08, 0.22);
                painter.save();
                painter.setOpacity(struck);
                painter.translate(60, 52);
                painter.rotate(-7);
                painter.scale(1.7 - 0.7 * struck * struck, 1.7 - 0.7 * struck * struck);
                painter.setPen(QPen(paperColours().accent, 1.3));
                painter.setBrush(Qt::NoBrush);
                painter.drawRoundedRect(QRectF(-26, -8, 52, 16), 3, 3);
                drawLettering(painter, {-23, -7, 46, 14}, verdict, 10, paperColours().accent);
                painter.restore();
                paintConfetti(painter, stretch(progress, 0.2, 1), 30);
            }};
}

Celebration promotionScene(const snake::Ladder& game) {
    const int job = game.itinerary().workplace(game.round());
    const QString title = QObject::tr("Promoted: %1").arg(jobTitle(job));
    const SnakeLook look = SnakeLook::of(game.cv().species);
    return {title, Sound::Promotion, 1800ms, [=](QPainter& painter, const QRectF& board, double progress) {
                openStage(painter, board, {6, 10, 108, 70}, progress);
                drawLettering(painter, {10, 13, 100, 10}, title, 7, paperColours().text);
                const auto stepOfJob = [](int number) {
                    return QRectF(QPointF(10 + 20 * (number - 1), 72 - 7 * number),
                                  QPointF(9.4 + 20 * number, 76));
                };
                const double climbed = stretch(progress, 0.12, 0.42);
                for (int number = 1; number <= kJobs; ++number) {
                    const bool hers = number == job && climbed >= 1;
                    const QRectF step = stepOfJob(number);
                    painter.setPen(Qt::NoPen);
                    painter.setBrush(hers           ? QColor(kGold)
                                     : number < job ? paperColours().accent
                                                    : paperColours().line);
                    painter.drawRoundedRect(step, 1.5, 1.5);
                    const QStringList words = jobTitle(number).split(' ');
                    for (double y = step.top() + 1; const QString& word : words)
                        drawLettering(
                            painter, {step.left() + 0.6, std::exchange(y, y + 4), step.width() - 1.2, 4.5},
                            word, 3.4, number < job ? paperColours().onAccent : paperColours().text);
                }
                const QPointF from(stepOfJob(job - 1).center().x(), stepOfJob(job - 1).top());
                const QPointF to(stepOfJob(job).center().x(), stepOfJob(job).top());
                paintHeadAt(painter,
                            from + (to - from) * climbed -
                                QPointF(0, 6.5 + 9 * std::sin(climbed * std::numbers::pi)),
                            10, look);
                paintConfetti(painter, stretch(progress, 0.38, 1), 40);
            }};
}

Celebration directorScene(const snake::Ladder& game, const QString& signature) {
    const std::vector<snake::Layer> layers =
        snake::Cv{game.cv().species, game.cv().cards}.build(game.catalogue())->layers();
    const std::array<std::pair<QString, QString>, 3> figures{
        {{QObject::tr("Earned in all"), shortened(game.score().text())},
         {QObject::tr("Best catch"), shortened(game.bestCatch().text())},
         {QObject::tr("Multiplier"), times(layers.back().total)}}};
    QStringList words{jobTitle(kJobs)};
    for (const auto& [caption, value] : figures)
        words << caption + ": " + value;
    for (const snake::Layer& layer : layers)
        words << nameOf(layer.label);
    return {words.join(". "), Sound::Director, 3000ms,
            [=](QPainter& painter, const QRectF& board, double progress) {
                openStage(painter, board, kStage.adjusted(2, 2, -2, -2), progress);
                painter.setPen(Qt::NoPen);
                painter.setBrush(QColor(kGold));
                painter.drawEllipse(QPointF(28, 18), 11.5, 11.5);
                paintHeadAt(painter, {28, 18}, 14, SnakeLook::of(layers.front().label.id));
                drawLettering(painter, {6, 30, 44, 11}, jobTitle(kJobs), 9, paperColours().text);
                for (double y = 43; const auto& [caption, value] : figures) {
                    drawLettering(painter, {6, y, 44, 4.5}, caption, 3.4, paperColours().muted);
                    drawLettering(painter, {6, y + 4, 44, 7}, value, 5.4, paperColours().accent);
                    y += 12;
                }
                drawLettering(painter, {5, 80.5, 46, 4}, signature, 2.8, paperColours().muted);
                paintChain(painter, layers, stretch(progress, 0.08, 0.6));
                paintConfetti(painter, progress, 90);
            }};
}

QImage pictureOf(const Celebration& scene, QSize size) {
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(paperColours().frame);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    scene.paint(painter, picture.rect(), 1);
    painter.end();
    return picture;
}

} // namespace jobhunt::ui
