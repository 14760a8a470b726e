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

/// A thin space groups the digits, and cannot be taken for a decimal point in any language.
QString inGroups(QString whole) {
    for (qsizetype at = whole.size() > 4 ? whole.size() - 3 : 0; at > 0; at -= 3)
        whole.insert(at, u'\u202F');
    return whole;
}

/// `decimal` plus a half in the place after its first `kept` characters. Cut off there, it is rounded.
QString withHalf(const QString& decimal, qsizetype kept) {
    QString half = decimal.left(kept + 1);
    std::ranges::replace_if(half, [](QChar letter) { return letter.isDigit(); }, QChar('0'));
    half.back() = '5';
    half = half.leftJustified(decimal.section('.', 0, 0).size(), '0');
    return exactly(snake::Multiplier(decimal.toStdString()) + snake::Multiplier(half.toStdString()));
}

/// The first three digits of a million or more.
QString inWords(const QString& digits) {
    const QStringList words{QObject::tr("%1 million"),     QObject::tr("%1 billion"),
                            QObject::tr("%1 trillion"),    QObject::tr("%1 quadrillion"),
                            QObject::tr("%1 quintillion"), QObject::tr("%1 sextillion"),
                            QObject::tr("%1 septillion"),  QObject::tr("%1 octillion"),
                            QObject::tr("%1 nonillion"),   QObject::tr("%1 decillion")};
    const qsizetype thousands = (digits.size() - 1) / 3;
    if (thousands - 2 < words.size()) {
        const qsizetype lead = digits.size() - 3 * thousands;
        return words[thousands - 2].arg(withFraction(digits.left(lead), digits.mid(lead, 3 - lead)));
    }
    return withFraction(digits.left(1), digits.mid(1, 2)) + " × 10" + raised(digits.size() - 1);
}

QString formula(const std::vector<snake::Layer>& layers, bool named) {
    QString text;
    Operation last = Operation::Times;
    for (const snake::Layer& layer : layers) {
        const bool adds = layer.operation == Operation::Plus;
        const bool takesAway = layer.factor < snake::Multiplier(0);
        const snake::Multiplier size = takesAway ? -layer.factor : layer.factor;
        if (last != Operation::Times && layer.operation < last)
            text = '(' + text + ')';
        if (adds)
            text += takesAway ? " − " : " + ";
        else if (!text.isEmpty())
            text += layer.operation == Operation::Times ? " · " : " → ";
        text += (named ? nameOf(layer.label) + ' ' : QString()) +
                (named && !adds ? times(size) : shortened(size.text()));
        last = layer.operation;
    }
    return text;
}

} // namespace

QString raised(qsizetype exponent) {
    QString power;
    for (const QChar digit : QString::number(exponent))
        power += QString("⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return power;
}

QString nameOf(const snake::Label& label) {
    return QCoreApplication::translate("Catalogue", label.name.c_str());
}

QString descriptionOf(const snake::Label& label) {
    return QCoreApplication::translate("Catalogue", label.description.c_str());
}

QString shortened(const std::string& decimal) {
    constexpr qsizetype longestPlain = 6;
    QString text = QString::fromStdString(decimal);
    const qsizetype digits = text.section('.', 0, 0).size();
    qsizetype places = text.section('.', 1).size();
    if (digits > longestPlain) {
        text = withHalf(text, 3);
    } else if (places > 0 && digits + places >= longestPlain) {
        if (text.startsWith("0.00"))
            return QString::fromStdString(snake::shortForm(decimal));
        places = digits > 2 ? 0 : 2;
        text = withHalf(text, digits + 1 + places);
    }
    const QString whole = text.section('.', 0, 0);
    return whole.size() > longestPlain ? inWords(whole)
                                       : withFraction(inGroups(whole), text.section('.', 1).left(places));
}

QString compact(const std::string& decimal) {
    QString text = shortened(decimal);
    if (text.back().isDigit())
        return text;
    const QString digits = withHalf(QString::fromStdString(decimal), 2).section('.', 0, 0);
    return withFraction(digits.left(1), digits.mid(1, 1)) + "·10" + raised(digits.size() - 1);
}

QString outOf(const QString& pattern, const snake::Score& earned, const snake::Score& aim) {
    if (earned < aim && shortened(earned.text()) == shortened(aim.text()))
        return pattern.arg(inGroups(QString::fromStdString(earned.text())),
                           inGroups(QString::fromStdString(aim.text())));
    return pattern.arg(shortened(earned.text()), shortened(aim.text()));
}

QString times(const snake::Multiplier& multiplier) {
    return 'x' + shortened(multiplier.text());
}

QString stepOf(const snake::Layer& layer) {
    switch (layer.operation) {
    case Operation::Times: break;
    case Operation::Plus:
        return layer.factor < snake::Multiplier(0) ? "−" + shortened((-layer.factor).text())
                                                   : '+' + shortened(layer.factor.text());
    case Operation::Becomes: return "→ " + times(layer.factor);
    }
    return times(layer.factor);
}

QString stepOf(std::span<const snake::Layer> levels) {
    snake::Layer all = levels.front();
    for (const snake::Layer& next : levels.subspan(1)) {
        const bool alike = next.operation == all.operation && next.operation != Operation::Becomes;
        all.factor = alike ? next.appliedTo(all.factor) : next.total;
        all.operation = alike ? all.operation : Operation::Becomes;
    }
    return stepOf(all);
}

QString withLevel(const QString& name, int level) {
    return level > 1 ? QObject::tr("%1, level %2").arg(name).arg(level) : name;
}

std::vector<LayerGroup> grouped(const std::vector<snake::Layer>& layers) {
    std::vector<LayerGroup> groups;
    for (const snake::Layer& layer : layers) {
        const auto group =
            std::ranges::find(groups, layer.label.id, [](const LayerGroup& known) { return known.label.id; });
        if (group == groups.end())
            groups.push_back({layer.label, 1, layer.factor});
        else
            ++group->count;
    }
    return groups;
}

MultiplierText MultiplierText::of(const std::vector<snake::Layer>& layers, bool keepOrder) {
    const QString total = times(layers.back().total) + " = ";
    QStringList exact{'x' + exactly(layers.back().total)};
    const auto isPlainFactor = [&](const snake::Layer& layer) {
        const auto first =
            std::ranges::find(layers, layer.label.id, [](const snake::Layer& each) { return each.label.id; });
        return layer.operation == Operation::Times && layer.factor == first->factor;
    };
    if (keepOrder || !std::ranges::all_of(layers, isPlainFactor)) {
        for (const snake::Layer& layer : layers)
            exact << nameOf(layer.label) + ' ' + stepOf(layer) + ": x" + exactly(layer.total);
        return {total + formula(layers, true), total + formula(layers, false), exact.join('\n')};
    }
    QStringList parts;
    for (const auto& [label, count, factor] : grouped(layers)) {
        const QString power = count > 1 ? raised(count) : QString();
        parts << nameOf(label) + ' ' + times(factor) + power;
        exact << nameOf(label) + " x" + exactly(factor) + power;
    }
    const QString line = total + parts.join(" · ");
    return {line, line, exact.join('\n')};
}

} // namespace jobhunt::ui
