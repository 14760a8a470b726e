#include "ui/snake/snake_texts.h"

#include <QCoreApplication>

#include <algorithm>

namespace jobhunt::ui {

QString nameOf(const snake::Label& label) {
    return QCoreApplication::translate("Catalogue", label.name.c_str());
}

QString shortened(const std::string& decimal) {
    QString text = QString::fromStdString(snake::shortForm(decimal));
    // Thin spaces group the digits, and cannot be taken for a decimal point in any language.
    const qsizetype first = text.startsWith(u'≈') ? 1 : 0;
    const qsizetype end = text.contains('.') ? text.indexOf('.') : text.size();
    for (qsizetype at = end - 3; at > first && end - first > 4; at -= 3)
        text.insert(at, u'\u202F');
    return text;
}

QString times(const snake::Multiplier& multiplier) {
    QString text = shortened(multiplier.text());
    return text.insert(text.startsWith(u'≈') ? 1 : 0, 'x');
}

std::vector<LayerGroup> grouped(const std::vector<snake::Layer>& layers) {
    std::vector<LayerGroup> groups;
    for (const snake::Layer& layer : layers) {
        const auto group =
            std::ranges::find(groups, layer.label.id, [](const LayerGroup& known) { return known.label.id; });
        if (group == groups.end())
            groups.push_back({layer.label, 1, layer.factor});
        else
            *group = {layer.label, group->count + 1, group->factor * layer.factor};
    }
    return groups;
}

QString breakdownOf(const std::vector<snake::Layer>& layers) {
    QStringList parts;
    for (const LayerGroup& group : grouped(layers))
        parts << (group.count > 1 ? QString::number(group.count) + " × " : QString()) + nameOf(group.label) +
                     ' ' + times(group.factor);
    return times(layers.back().total) + " = " + parts.join(" · ");
}

QStringList changesBetween(const snake::Traits& before, const snake::Traits& after) {
    QStringList lines;
    const auto compare = [&](snake::Percent snake::Traits::* trait, const QString& more,
                             const QString& less) {
        if (const int change = after.*trait - before.*trait; change != 0)
            lines << (change > 0 ? more : less)
                         .arg(std::max(1, qRound(100.0 * std::abs(change) / (before.*trait))));
    };
    compare(&snake::Traits::speed, QObject::tr("She moves %1% faster"), QObject::tr("She moves %1% slower"));
    compare(&snake::Traits::hunger, QObject::tr("Stamina falls %1% faster"),
            QObject::tr("Stamina falls %1% slower"));
    compare(&snake::Traits::offerTime, QObject::tr("Offers stay %1% longer"),
            QObject::tr("Offers stay %1% shorter"));
    if (before.wraps != after.wraps)
        lines << (after.wraps ? QObject::tr("The borders wrap") : QObject::tr("The borders are walls again"));
    return lines;
}

} // namespace jobhunt::ui
