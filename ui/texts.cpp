#include "ui/texts.h"

#include <QCoreApplication>
#include <QLocale>

namespace jobhunt::ui {

QString nameOf(BoardSize size) {
    switch (size) {
    case BoardSize::Small: return QObject::tr("Small board");
    case BoardSize::Normal: return QObject::tr("Normal board");
    case BoardSize::Large: return QObject::tr("Large board");
    }
    return {};
}

QString nameOf(RuleSet rules) {
    switch (rules) {
    case RuleSet::Classic: return QObject::tr("Classic");
    case RuleSet::Career: return QObject::tr("Classic plus");
    case RuleSet::Ladder: return QObject::tr("Career ladder");
    case RuleSet::Rivals: return QObject::tr("Rivals");
    }
    return {};
}

QString nameOf(Level level) {
    switch (level) {
    case Level::Easy: return QObject::tr("Easy");
    case Level::Medium: return QObject::tr("Medium");
    case Level::Hard: return QObject::tr("Hard");
    }
    return {};
}

QString nameOf(Driver driver) {
    switch (driver) {
    case Driver::Human: return QObject::tr("Person");
    case Driver::Easy: return nameOf(Opponent::Easy);
    case Driver::Medium: return nameOf(Opponent::Medium);
    case Driver::Hard: return QObject::tr("Hard computer");
    }
    return {};
}

QString nameOf(Pace pace) {
    switch (pace) {
    case Pace::Relaxed: return QObject::tr("Relaxed pace");
    case Pace::Normal: return QObject::tr("Normal pace");
    case Pace::Brisk: return QObject::tr("Brisk pace");
    }
    return {};
}

QString nameOf(Opponent opponent) {
    switch (opponent) {
    case Opponent::Human: return QObject::tr("Two players");
    case Opponent::Easy: return QObject::tr("Easy computer");
    case Opponent::Medium: return QObject::tr("Medium computer");
    case Opponent::Perfect: return QObject::tr("Perfect computer");
    }
    return {};
}

QString nameOf(Direction direction) {
    switch (direction) {
    case Direction::Up: return QObject::tr("Up");
    case Direction::Down: return QObject::tr("Down");
    case Direction::Left: return QObject::tr("Left");
    case Direction::Right: return QObject::tr("Right");
    }
    return {};
}

QString placeOf(Position square) {
    return QObject::tr("column %1, row %2").arg(square.x + 1).arg(square.y + 1);
}

QString translated(const Message& message) {
    return QString::fromStdString(message.text([](const std::string& pattern, std::optional<int> count) {
        const auto in = [&](const char* context) {
            return QCoreApplication::translate(context, pattern.c_str(), nullptr, count.value_or(-1));
        };
        // lupdate files some of the core's strings under the class's full name, and some under its short one.
        const QString text = in("jobhunt::Message");
        const QString untranslated = in("");
        return (text != untranslated ? text : in("Message")).toStdString();
    }));
}

QString sentence(const Message& message) {
    return capitalised(translated(message)) + '.';
}

QString capitalised(const QString& text) {
    // QLocale knows this only where Qt has ICU.
    const bool dotted = text.startsWith('i') && QLocale().language() == QLocale::Turkish;
    return (dotted ? QString("İ") : text.left(1).toUpper()) + text.mid(1);
}

QString plainToolTip(const QString& text) {
    constexpr int width = 72;
    QStringList lines;
    for (QString rest : text.split('\n')) {
        for (; rest.size() > width; rest = rest.mid(lines.back().size()).trimmed()) {
            const qsizetype space = rest.lastIndexOf(' ', width); // A long number has none.
            lines << rest.left(space > 0 ? space : width);
        }
        lines << rest;
    }
    return "<p style='white-space:pre'>" + lines.join('\n').toHtmlEscaped() + "</p>";
}

} // namespace jobhunt::ui
