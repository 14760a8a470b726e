#include "ui/storage/score_entry.h"

#include <QJsonObject>

namespace jobhunt::ui {
namespace {

std::string textAt(const QJsonObject& json, const char* name) {
    return json[QLatin1String(name)].toString().toStdString();
}

} // namespace

ScoreEntry ScoreEntry::of(const QString& file, const Record& record, const Session& session,
                          const std::stop_token& stop) {
    return {file,
            record.options,
            record.ranked(),
            QString::fromStdString(record.player),
            QString::fromStdString(record.date),
            typeOf(record.options.game).standing(session, stop),
            QDate::fromString(QString::fromStdString(record.day), Qt::ISODate),
            QString::fromStdString(record.onTheDay)};
}

QJsonObject ScoreEntry::toJson() const {
    QJsonObject values;
    for (const auto& [name, figure] : figures) {
        const auto* text = std::get_if<std::string>(&figure);
        values[QString::fromStdString(name)] =
            text ? QJsonValue(QString::fromStdString(*text)) : qint64{std::get<std::int64_t>(figure)};
    }
    QJsonObject json{{"game", QString::fromStdString(wordFor(options.game))},
                     {"seed", qint64{options.seed}},
                     {"edition", qint64{options.edition.value_or(0)}},
                     {"ranked", ranked},
                     {"player", player},
                     {"date", date},
                     {"day", day.toString(Qt::ISODate)},
                     {"on_the_day", onTheDay},
                     {"figures", values}};
    forEachOption(
        [&](const char* name, auto member) { json[name] = QString::fromStdString(spelt(options.*member)); });
    return json;
}

std::optional<ScoreEntry> ScoreEntry::fromJson(const QJsonObject& json) {
    ScoreEntry entry{.ranked = json["ranked"].toBool(),
                     .player = json["player"].toString(),
                     .date = json["date"].toString(),
                     .day = QDate::fromString(json["day"].toString(), Qt::ISODate),
                     .onTheDay = json["on_the_day"].toString()};
    entry.options.seed = static_cast<std::uint32_t>(json["seed"].toInteger());
    if (const auto edition = static_cast<Edition>(json["edition"].toInteger()); edition > 0)
        entry.options.edition = edition;
    bool understood = readSpelt(textAt(json, "game"), entry.options.game);
    forEachOption([&](const char* name, auto member) {
        understood = understood && readSpelt(textAt(json, name), entry.options.*member);
    });
    const QJsonObject values = json["figures"].toObject();
    for (auto value = values.begin(); value != values.end(); ++value) {
        auto& figure = entry.figures[value.key().toStdString()];
        if (value->isString())
            figure = value->toString().toStdString();
        else
            figure = std::int64_t{value->toInteger()};
    }
    return understood && !values.isEmpty() ? std::optional(entry) : std::nullopt;
}

Options ScoreEntry::tableOf(Options options) {
    options.seed = 0;
    options.snake.clear();
    options.rivals.clear();
    options.cards.clear();
    if (!typeOf(options.game).isOldEdition(options))
        options.edition.reset();
    return options.normalised();
}

} // namespace jobhunt::ui
