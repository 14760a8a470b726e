#include "core/record_format.h"

#include "core/games.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

namespace jobhunt {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kFormatName = "jobhunt-record";
// A record is two levels deep and has some hundred values; the rest is room for later formats.
constexpr int kMaxDepth = 8;
constexpr int kMaxValues = 20'000;

Json parse(std::string_view text) {
    if (trimmed(text).empty())
        throw Error(Message::tr("the file is empty"));
    int values = 0;
    try {
        return Json::parse(text, [&](int depth, Json::parse_event_t, const Json&) {
            if (depth > kMaxDepth)
                throw Error(Message::tr("not a JobHunt record: it is nested too deeply"));
            if (++values > kMaxValues)
                throw Error(Message::tr("not a JobHunt record: it holds too many values"));
            return true;
        });
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size())
            throw Error(Message::tr("the record is cut short"));
        const auto line = 1 + std::ranges::count(text.substr(0, error.byte), '\n');
        throw Error(Message::tr("not a JobHunt record: line %1 is not valid JSON").arg(line));
    } catch (const Json::out_of_range&) {
        throw Error(Message::tr("not a JobHunt record: a number is too large"));
    }
}

Error badField(std::string_view name) {
    return Error(Message::tr("the field %1 is missing or has a wrong value").arg(inQuotes(name)));
}

const Json& field(const Json& object, std::string_view name, Json::value_t type) {
    const auto found = object.find(std::string(name));
    if (found == object.end() || found->type() != type)
        throw badField(name);
    return *found;
}

std::string textField(const Json& object, const std::string& name) {
    return field(object, name, Json::value_t::string).get<std::string>();
}

bool flagField(const Json& object, const std::string& name) {
    return field(object, name, Json::value_t::boolean).get<bool>();
}

std::uint32_t countField(const Json& object, const std::string& name) {
    const auto value = field(object, name, Json::value_t::number_unsigned).get<std::uint64_t>();
    if (value > std::numeric_limits<std::uint32_t>::max())
        throw badField(name);
    return static_cast<std::uint32_t>(value);
}

std::vector<std::string> listField(const Json& object, const std::string& name) {
    const Json& list = field(object, name, Json::value_t::array);
    if (!std::ranges::all_of(list, &Json::is_string))
        throw badField(name);
    return list.get<std::vector<std::string>>();
}

/// Empty if the field is absent.
std::vector<Position> squaresField(const Json& object, const std::string& name) {
    std::vector<Position> squares;
    if (!object.contains(name))
        return squares;
    const auto isCoordinate = [](const Json& value) {
        return value.is_number_unsigned() && value <= std::numeric_limits<std::int16_t>::max();
    };
    for (const Json& square : field(object, name, Json::value_t::array)) {
        if (!square.is_array() || square.size() != 2 || !std::ranges::all_of(square, isCoordinate))
            throw badField(name);
        squares.push_back({square[0].get<int>(), square[1].get<int>()});
    }
    return squares;
}

template <class Enum>
Enum wordField(const Json& object, const std::string& name) {
    const std::string word = textField(object, name);
    if (const auto value = fromWord<Enum>(word))
        return *value;
    throw Error(Message::tr("\"%1\" is %2, which is not one of: %3")
                    .arg(name)
                    .arg(inQuotes(word))
                    .arg(listOfWords<Enum>()));
}

int versionField(const Json& object, const std::string& name, std::uint32_t newest) {
    const std::uint32_t version = countField(object, name);
    if (version == 0)
        throw badField(name);
    if (version > newest)
        throw Error(Message::tr("it was made by a newer JobHunt (\"%1\" is %2, and this one reads up to %3)")
                        .arg(name)
                        .arg(version)
                        .arg(newest));
    return static_cast<int>(version);
}

Options readOptions(const Json& root) {
    Options options{.game = wordField<GameKind>(root, "game"), .seed = countField(root, "seed")};
    const Json& json = field(root, "options", Json::value_t::object);
    forEachOption([&]<class T>(const char* name, T Options::* member) {
        if (!typeOf(options.game).takes(name))
            return;
        if constexpr (std::is_enum_v<T>)
            options.*member = wordField<T>(json, name);
        else if constexpr (std::is_same_v<T, std::string>)
            options.*member = textField(json, name);
        else if (json.contains(name) && !readSpelt(textField(json, name), options.*member))
            throw badField(name);
    });
    options.edition = json.contains("edition") ? countField(json, "edition") : kFirstEdition;
    if (*options.edition < kFirstEdition || *options.edition >= kFirstFingerprint + kFingerprints)
        throw badField("edition");
    return options.normalised();
}

nlohmann::ordered_json writeOptions(const Options& options) {
    nlohmann::ordered_json json;
    forEachOption([&](const char* name, auto member) {
        if (typeOf(options.game).takes(name) && !spelt(options.*member).empty())
            json[name] = spelt(options.*member);
    });
    if (options.edition)
        json["edition"] = *options.edition;
    return json;
}

} // namespace

std::string textOfRecord(const Record& record) {
    nlohmann::ordered_json json{{"format", kFormatName},
                                {"format_version", kFormatVersion},
                                {"rules_version", record.rulesVersion},
                                {"game", wordFor(record.options.game)},
                                {"options", writeOptions(record.options)},
                                {"seed", record.options.seed},
                                {"numbers", record.numbers}};
    if (!boardTypeOf(record.options.game))
        json["catalogue"] = record.catalogue;
    if (!record.board.empty()) {
        json["board"] = record.board;
        json["typed"] = record.typed;
    }
    if (!record.floors.empty())
        json["floors"] = record.floors;
    if (!record.twists.empty())
        json["twists"] = record.twists;
    if (!record.signature.empty())
        json["signature"] = record.signature;
    for (const auto [x, y] : record.doors)
        json["doors"].push_back({x, y});
    for (const auto [x, y] : record.signs)
        json["signs"].push_back({x, y});
    if (!record.names.empty())
        json["names"] = record.names;
    if (!record.day.empty())
        json["day"] = record.day;
    if (!record.onTheDay.empty())
        json["on_the_day"] = record.onTheDay;
    json["retried"] = record.retried;
    json["assisted"] = record.assisted;
    if (!record.player.empty())
        json["player"] = record.player;
    if (!record.date.empty())
        json["date"] = record.date;
    for (const auto& figure : record.result)
        std::visit([&](const auto& value) { json["result"][figure.first] = value; }, figure.second);
    json["inputs"] = record.inputs.text();
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Record readRecord(std::string_view text) {
    const Json json = parse(text);
    if (!json.is_object() || !json.contains("format") || json["format"] != kFormatName)
        throw Error(Message::tr("not a JobHunt record"));
    versionField(json, "format_version", kFormatVersion);

    Record record;
    record.rulesVersion = versionField(json, "rules_version", kRulesVersion);
    record.options = readOptions(json);
    const Json& numbers = field(json, "numbers", Json::value_t::object);
    for (const auto& number : numbers.items())
        record.numbers[number.key()] = countField(numbers, number.key());
    if (!boardTypeOf(record.options.game))
        record.catalogue = listField(json, "catalogue");
    if (boardTypeOf(record.options.game) || json.contains("board")) {
        record.board = listField(json, "board");
        record.typed = flagField(json, "typed");
    }
    if (json.contains("floors"))
        for (const Json& floor : field(json, "floors", Json::value_t::array))
            record.floors.push_back(listField({{"floors", floor}}, "floors"));
    if (json.contains("twists"))
        record.twists = listField(json, "twists");
    record.signature = json.contains("signature") ? textField(json, "signature") : "";
    record.doors = squaresField(json, "doors");
    record.signs = squaresField(json, "signs");
    if (json.contains("names"))
        record.names = listField(json, "names");
    record.day = json.contains("day") ? textField(json, "day") : "";
    record.onTheDay = json.contains("on_the_day") ? textField(json, "on_the_day") : "";
    record.retried = flagField(json, "retried");
    record.assisted = flagField(json, "assisted");
    record.player = json.contains("player") ? textField(json, "player") : "";
    record.date = json.contains("date") ? textField(json, "date") : "";
    const Json& result = field(json, "result", Json::value_t::object);
    if (result.empty())
        throw badField("result");
    for (const auto& figure : result.items()) {
        if (figure.value().is_string())
            record.result[figure.key()] = figure.value().get<std::string>();
        else
            record.result[figure.key()] = std::int64_t{countField(result, figure.key())};
    }
    record.inputs = InputLog(textField(json, "inputs"));
    return record;
}

bool looksLikeRecord(std::string_view text) {
    // A board's title may begin with a brace too, but then no field follows it.
    text = trimmed(text);
    return text.starts_with('{') && (text.size() == 1 || trimmed(text.substr(1)).starts_with('"'));
}

} // namespace jobhunt
