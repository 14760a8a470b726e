#include "ui/storage/score_entry.h"

#include <nlohmann/json.hpp>

namespace jobhunt::ui {

ScoreEntry ScoreEntry::of(const QString& file, const Record& record, const Games& games,
                          const StopToken& stop) {
    return {file,
            record.options,
            record.ranked(),
            QString::fromStdString(record.player),
            QString::fromStdString(record.date),
            games[record.options.game].standing(record, stop),
            QDate::fromString(QString::fromStdString(record.day), Qt::ISODate),
            QString::fromStdString(record.onTheDay)};
}

std::string ScoreEntry::toJson() const {
    nlohmann::json json{{"game", wordFor(options.game)},
                        {"seed", options.seed},
                        {"edition", options.edition.value_or(0)},
                        {"ranked", ranked},
                        {"player", player.toStdString()},
                        {"date", date.toStdString()},
                        {"day", day.toString(Qt::ISODate).toStdString()},
                        {"on_the_day", onTheDay.toStdString()}};
    forEachOption([&](const char* name, auto member) { json[name] = spelt(options.*member); });
    for (const auto& figure : figures)
        std::visit([&](const auto& value) { json["figures"][figure.first] = value; }, figure.second);
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<ScoreEntry> ScoreEntry::fromJson(std::string_view text) try {
    const nlohmann::json json = nlohmann::json::parse(text);
    const auto textAt = [&](const char* name) { return QString::fromStdString(json.value(name, "")); };
    ScoreEntry entry{.options = {.seed = json.value("seed", 0U)},
                     .ranked = json.value("ranked", false),
                     .player = textAt("player"),
                     .date = textAt("date"),
                     .day = QDate::fromString(textAt("day"), Qt::ISODate),
                     .onTheDay = textAt("on_the_day")};
    if (const Edition edition = json.value("edition", 0U); edition > 0)
        entry.options.edition = edition;
    bool understood = readSpelt(json.value("game", ""), entry.options.game);
    forEachOption([&](const char* name, auto member) {
        understood = understood && readSpelt(json.value(name, ""), entry.options.*member);
    });
    for (const auto& figure : json.at("figures").items()) {
        if (figure.value().is_string())
            entry.figures[figure.key()] = figure.value().get<std::string>();
        else
            entry.figures[figure.key()] = figure.value().get<std::int64_t>();
    }
    return understood && !entry.figures.empty() ? std::optional(entry) : std::nullopt;
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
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
