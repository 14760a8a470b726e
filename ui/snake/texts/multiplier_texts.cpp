#include "ui/snake/texts/multiplier_texts.h"

#include <QCoreApplication>

#include <algorithm>

namespace jobhunt::ui {
namespace {

using snake::Operation;

QString exactly(const snake::Multiplier& multiplier) {
    return QString::fromStdString(multiplier.text());
}

QString withFraction(const QString& whole, QString fraction) {
    while (fraction.endsWith('0'))
        fraction.chop(1);
    return fraction.isEmpty() ? whole : QObject::tr("%1.%2").arg(whole, fraction);
}

/// A million or more. Digits are dropped, never rounded up.
QString inWords(const QString& digits) {
    const QStringList words{QObject::tr("%1 million"),     QObject::tr("%1 billion"),
                            QObject::tr("%1 trillion"),    QObject::tr("%1 quadrillion"),
                            QObject::tr("%1 quintillion"), QObject::tr("%1 sextillion"),
                            QObject::tr("%1 septillion"),  QObject::tr("%1 octillion"),
                            QObject::tr("%1 nonillion"),   QObject::tr("%1 decillion")};
    const qsizetype thousands = (digits.size() - 1) / 3;
    if (thousands - 2 < words.size()) {
        const qsizetype lead = digits.size() - 3 * thousands;
        return words[thousands - 2].arg(withFraction(digits.left(lead), digits.mid(lead, lead < 3 ? 1 : 0)));
    }
    QString power;
    for (const QChar digit : QString::number(digits.size() - 1))
        power += QString("⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return withFraction(digits.left(1), digits.mid(1, 1)) + " × 10" + power;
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
    constexpr qsizetype longestPlain = 6;
    const QString text = QString::fromStdString(decimal);
    QString whole = text.section('.', 0, 0);
    QString fraction = text.section('.', 1);
    if (whole.size() > longestPlain)
        return inWords(whole);
    if (whole.size() + fraction.size() >= longestPlain) {
        if (whole == "0" && fraction.startsWith("00"))
            return QString::fromStdString(snake::shortForm(decimal));
        fraction.truncate(whole.size() > 2 ? 0 : 2);
    }
    // A thin space groups the digits, and cannot be taken for a decimal point in any language.
    if (whole.size() > 4)
        whole.insert(whole.size() - 3, u'\u202F');
    return withFraction(whole, fraction);
}

QString times(const snake::Multiplier& multiplier) {
    return 'x' + shortened(multiplier.text());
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

MultiplierText MultiplierText::of(const std::vector<snake::Layer>& layers, bool keepOrder) {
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
