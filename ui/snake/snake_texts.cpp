#include "ui/snake/snake_texts.h"

#include <QCoreApplication>

#include <algorithm>

namespace jobhunt::ui {
namespace {

struct TraitWords {
    snake::Percent snake::Traits::* trait;
    snake::Percent least;
    snake::Percent most;
    QString more;
    QString less;
    QString atLimit;
};

/// What a card does to a snake, given what it does `alone` to one with the usual traits.
QStringList effectsOf(const snake::Traits& alone, const snake::Traits& before, const snake::Traits& after,
                      const snake::Rules& rules) {
    const std::array<TraitWords, 3> traits{{
        {&snake::Traits::speed, rules.leastSpeed, rules.mostSpeed, QObject::tr("She moves %1% faster"),
         QObject::tr("She moves %1% slower"), QObject::tr("Her speed stays at its limit")},
        {&snake::Traits::hunger, rules.leastHunger, rules.mostHunger, QObject::tr("Stamina falls %1% faster"),
         QObject::tr("Stamina falls %1% slower"), QObject::tr("Her hunger stays at its limit")},
        {&snake::Traits::offerTime, rules.leastOfferTime, rules.mostOfferTime,
         QObject::tr("Offers stay %1% longer"), QObject::tr("Offers stay %1% shorter"),
         QObject::tr("The offers' time stays at its limit")},
    }};
    QStringList lines;
    for (const auto& [trait, least, most, more, less, atLimit] : traits) {
        const int change = after.*trait - before.*trait;
        const bool limited = after.*trait == least || after.*trait == most;
        const QString line =
            (change > 0 ? more : less).arg(std::max(1, qRound(100.0 * std::abs(change) / (before.*trait))));
        if (change != 0)
            lines << (limited ? QObject::tr("%1 (the limit)").arg(line) : line);
        else if (limited && alone.*trait != snake::Traits().*trait)
            lines << atLimit;
    }
    if (before.wraps != after.wraps)
        lines << (after.wraps ? QObject::tr("The borders wrap") : QObject::tr("The borders are walls again"));
    else if (alone.wraps)
        lines << QObject::tr("The borders wrap already");
    return lines;
}

} // namespace

QString nameOf(const snake::Label& label) {
    return QCoreApplication::translate("Catalogue", label.name.c_str());
}

QString nameOf(snake::Loss loss) {
    switch (loss) {
    case snake::Loss::Border: return QObject::tr("She hit the border");
    case snake::Loss::Self: return QObject::tr("She ran into herself");
    case snake::Loss::Stamina: return QObject::tr("She ran out of stamina");
    }
    return {};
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

QString exactBreakdownOf(const std::vector<snake::Layer>& layers) {
    QStringList lines{'x' + QString::fromStdString(layers.back().total.text())};
    for (const LayerGroup& group : grouped(layers))
        lines << QString::number(group.count) + " × " + nameOf(group.label) + ": x" +
                     QString::fromStdString(group.factor.text());
    return lines.join('\n');
}

QString CardText::points() const {
    return QObject::tr("Points %1").arg(factor);
}

QString CardText::details() const {
    return (QStringList{points()} + effects).join('\n');
}

CardText speciesText(const snake::Catalogue& catalogue, const std::string& id) {
    const auto species = catalogue.hatch(id);
    const snake::Traits traits = snake::Traits::of(*species);
    return {nameOf(species->label()), times(traits.multiplier),
            QStringList{QObject::tr("Length: %1").arg(species->startLength())} +
                effectsOf(traits, {}, traits, {})};
}

CardText decorationText(const snake::Catalogue& catalogue, const std::string& id) {
    const auto sample = catalogue.sample(id);
    const snake::Traits alone = snake::Traits::of(*sample);
    return {nameOf(sample->label()), times(alone.multiplier), effectsOf(alone, {}, alone, {})};
}

CardText decorationText(const snake::Game& game, const std::string& id) {
    const auto decorated = game.preview(id);
    const snake::Traits& before = game.traits();
    const snake::Traits after = snake::Traits::of(*decorated, game.rules());
    return {nameOf(decorated->label()), times(after.multiplier.over(before.multiplier)),
            effectsOf(snake::Traits::of(*game.catalogue().sample(id)), before, after, game.rules()),
            times(before.multiplier) + " → " + times(after.multiplier),
            'x' + QString::fromStdString(after.multiplier.text())};
}

} // namespace jobhunt::ui
