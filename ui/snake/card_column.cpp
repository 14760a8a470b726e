#include "ui/snake/card_column.h"

#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/multiplier_texts.h"

#include <QObject>
#include <QPainter>

namespace jobhunt::ui {
namespace {

constexpr std::size_t kMostBadges = 6;

std::vector<LayerGroup> cardsOf(const ScoreEntry& entry, const snake::Catalogue& catalogue) {
    std::vector<snake::Layer> layers;
    for (const QString& word :
         QString::fromStdString(textIn(entry.figures, "cards")).split(' ', Qt::SkipEmptyParts)) {
        const std::string id = word.toStdString();
        try {
            layers.push_back({{}, catalogue.sample(id)->label(), {}});
        } catch (const Error&) {
            layers.push_back({{}, {id, id}, {}}); // indexed by a build with another catalogue
        }
    }
    return grouped(layers);
}

} // namespace

ScoreColumn cardColumn(const snake::Catalogue& catalogue) {
    const auto names = [&catalogue](const ScoreEntry& entry) {
        QStringList lines;
        for (const LayerGroup& card : cardsOf(entry, catalogue))
            lines << (card.count > 1 ? QString::number(card.count) + " × " : QString()) + nameOf(card.label);
        return lines.join('\n');
    };
    const auto badges = [&catalogue](const ScoreEntry& entry, int height, double pixelRatio) {
        QPixmap row(QSize(static_cast<int>(kMostBadges) * height, height) * pixelRatio);
        row.setDevicePixelRatio(pixelRatio);
        row.fill(Qt::transparent);
        QPainter painter(&row);
        for (int place = 0; const LayerGroup& card : cardsOf(entry, catalogue))
            drawBadge(painter, QRect(height * place++, 0, height, height), card.label, card.count);
        painter.end();
        return row;
    };
    return {QObject::tr("Cards"), [](const ScoreEntry&) { return QString(); }, names, badges};
}

} // namespace jobhunt::ui
