#include "ui/texts.h"

#include <QCoreApplication>
#include <QLocale>

namespace jobhunt::ui {
namespace {

template <class Enum>
QString pick(Enum value, const QStringList& names) {
    return names.at(static_cast<qsizetype>(value));
}

} // namespace

QString nameOf(GameKind game) {
    return pick(game, {"JobHunt", QObject::tr("Queen's Quest"), QObject::tr("Gem Hunters")});
}

QString nameOf(BoardSize size) {
    return pick(size, {QObject::tr("Small board"), QObject::tr("Normal board"), QObject::tr("Large board")});
}

QString nameOf(RuleSet rules) {
    return pick(rules, {QObject::tr("Classic"), QObject::tr("Career")});
}

QString nameOf(Pace pace) {
    return pick(pace, {QObject::tr("Relaxed pace"), QObject::tr("Normal pace"), QObject::tr("Brisk pace")});
}

QString nameOf(Opponent opponent) {
    return pick(opponent, {QObject::tr("Two players"), QObject::tr("Easy computer"),
                           QObject::tr("Medium computer"), QObject::tr("Perfect computer")});
}

QString nameOf(Direction direction) {
    return pick(direction,
                {QObject::tr("Up"), QObject::tr("Down"), QObject::tr("Left"), QObject::tr("Right")});
}

QString summaryOf(const Options& options) {
    QStringList parts{nameOf(options.game)};
    if (options.game == GameKind::Snake)
        parts << nameOf(options.rules) << nameOf(options.size) << nameOf(options.pace);
    else
        parts << (options.game == GameKind::Quest ? nameOf(options.size) : nameOf(options.opponent));
    return parts.join(" · ");
}

QString placeOf(Position square) {
    return QObject::tr("column %1, row %2").arg(square.x + 1).arg(square.y + 1);
}

QString translated(const Message& message) {
    return QString::fromStdString(message.text([](const std::string& pattern) {
        // lupdate files some of the core's strings under the class's full name, and some under its short one.
        const std::string text =
            QCoreApplication::translate("jobhunt::Message", pattern.c_str()).toStdString();
        return text != pattern ? text : QCoreApplication::translate("Message", pattern.c_str()).toStdString();
    }));
}

QString sentence(const Message& message) {
    const QString text = translated(message);
    return QLocale().toUpper(text.left(1)) + text.mid(1) + '.';
}

QString plainToolTip(const QString& text) {
    constexpr int width = 72;
    QStringList lines;
    for (const QString& line : text.split('\n'))
        for (qsizetype start = 0; start < line.size(); start += width)
            lines << line.mid(start, width).toHtmlEscaped();
    return "<p style='white-space:pre'>" + lines.join('\n') + "</p>";
}

} // namespace jobhunt::ui
