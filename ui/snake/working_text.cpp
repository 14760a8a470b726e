#include "ui/snake/working_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace jobhunt::ui {
namespace {

using snake::Operation;

QString exactly(const snake::Multiplier& multiplier) {
    return QString::fromStdString(multiplier.text());
}

QString formula(const std::vector<snake::Layer>& layers, bool named) {
    QString text;
    Operation last = Operation::Times;
    for (const snake::Layer& layer : layers) {
        const bool adds = layer.operation == Operation::Plus;
        const snake::Multiplier size = layer.factor.positive() ? layer.factor : -layer.factor;
        if (last != Operation::Times && layer.operation < last)
            text = '(' + text + ')';
        if (adds)
            text += layer.factor.positive() ? " + " : " − ";
        else if (!text.isEmpty())
            text += layer.operation == Operation::Times ? " · " : " → ";
        text += (named ? nameOf(layer.label) + ' ' : QString()) +
                (named && !adds ? times(size) : shortened(size.text()));
        last = layer.operation;
    }
    return text;
}

} // namespace

QString nameOf(const snake::Label& label) {
    return QCoreApplication::translate("Catalogue", label.name.c_str());
}

QString descriptionOf(const snake::Label& label) {
    return QCoreApplication::translate("Catalogue", label.description.c_str());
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

QString stepOf(const snake::Layer& layer) {
    switch (layer.operation) {
    case Operation::Times: break;
    case Operation::Plus:
        return layer.factor.positive() ? '+' + shortened(layer.factor.text())
                                       : "−" + shortened((-layer.factor).text());
    case Operation::Becomes: return "→ " + times(layer.factor);
    }
    return times(layer.factor);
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

Breakdown Breakdown::of(const std::vector<snake::Layer>& layers, bool keepOrder) {
    const QString total = times(layers.back().total) + " = ";
    QStringList exact{'x' + exactly(layers.back().total)};
    if (keepOrder ||
        std::ranges::count(layers, Operation::Times, &snake::Layer::operation) < std::ssize(layers)) {
        for (const snake::Layer& layer : layers)
            exact << nameOf(layer.label) + ' ' + stepOf(layer) + ": x" + exactly(layer.total);
        return {total + formula(layers, true), total + formula(layers, false), exact.join('\n')};
    }
    QStringList parts;
    for (const auto& [label, count, factor] : grouped(layers)) {
        const QString counted = QString::number(count) + " × " + nameOf(label);
        parts << (count > 1 ? counted : nameOf(label)) + ' ' + times(factor);
        exact << counted + ": x" + exactly(factor);
    }
    const QString line = total + parts.join(" · ");
    return {line, line, exact.join('\n')};
}

} // namespace jobhunt::ui
