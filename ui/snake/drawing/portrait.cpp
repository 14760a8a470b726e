#include "ui/snake/drawing/portrait.h"

#include <QPainter>
#include <QSvgRenderer>

namespace jobhunt::ui {

namespace {

void paintPortrait(QPainter& painter, const SnakeLook& look, Face::Mood mood) {
    // The file is drawn in four colours that stand for hers.
    QByteArray svg = artFile("portrait.svg");
    for (const auto& [standIn, colour] :
         {std::pair("#3F86D1", look.skin), std::pair("#1D4471", look.outline),
          std::pair("#74ADE1", look.stripe), std::pair("#FFD951", look.marks)})
        svg.replace(standIn, colour.name().toLatin1());
    QSvgRenderer parts(svg);
    const QString species = parts.elementExists(QString::fromStdString("head-" + look.species))
                                ? QString::fromStdString(look.species)
                                : "any";
    const QString outfit = QString::fromStdString(look.outfit);
    const QString face = QStringList{"keen", "tired", "dazed", "happy"}.at(static_cast<int>(mood));
    painter.scale(1 / parts.viewBoxF().width(), 1 / parts.viewBoxF().height());
    for (const QString& part :
         QStringList{"hood-" + species, "neck", "coat-" + outfit, "head-" + species, face, "hat-" + outfit})
        if (parts.elementExists(part))
            parts.render(&painter, part, parts.boundsOnElement(part));
}

} // namespace

Picture portraitOf(const SnakeLook& look, Face::Mood mood) {
    return [=](QPainter& painter, const QRectF& area) {
        drawCached(painter, area, {"portrait", look.species, look.outfit, look.skin, static_cast<int>(mood)},
                   [&](QPainter& into, const QRectF&) { paintPortrait(into, look, mood); });
    };
}

} // namespace jobhunt::ui
