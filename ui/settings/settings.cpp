#include "ui/settings/settings.h"

#include "core/games.h"
#include "ui/settings/languages.h"
#include "ui/storage/files.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSettings>

namespace jobhunt::ui {
namespace {

/// Calls `visit(name, member)` for each plain setting, so that reading and writing share one list.
template <class SomeSettings, class Visit>
void forEachSetting(SomeSettings& settings, Visit visit) {
    visit("play/pace", settings.pace);
    visit("play/size", settings.size);
    visit("play/rules", settings.rules);
    visit("play/snake", settings.snake);
    visit("rivals/seats", settings.rivals);
    visit("rivals/snake", settings.rivalsSnake);
    visit("rivals/keys", settings.seatKeys);
    visit("play/opponent", settings.opponent);
    visit("play/player", settings.player);
    visit("play/second_player", settings.secondPlayer);
    visit("look/theme", settings.theme);
    visit("look/language", settings.language);
    visit("look/reduce_motion", settings.reduceMotion);
    visit("sound/volume", settings.volume);
    visit("sound/muted", settings.muted);
    visit("window/geometry", settings.geometry);
    visit("window/reported_files", settings.reportedFiles);
}

QString keyName(GameKind game, Command command) {
    return QString::fromStdString("keys_" + wordFor(game) + '/' + wordFor(command));
}

constexpr const char* kNoLevel = "plain";

QString levelName(GameKind game) {
    return QString::fromStdString("play/level_" + wordFor(game));
}

QVariantMap valuesOf(const Settings& settings) {
    QVariantMap values;
    forEachSetting(settings, [&]<class T>(const char* name, const T& value) {
        if constexpr (std::is_enum_v<T>)
            values[name] = QString::fromStdString(wordFor(value));
        else
            values[name] = value;
    });
    for (const auto& [game, level] : settings.levels)
        values[levelName(game)] = level ? QString::fromStdString(wordFor(*level)) : kNoLevel;
    for (const auto& [game, map] : settings.keys) {
        for (const auto& [command, keys] : map.bindings()) {
            QStringList texts;
            for (const Key& key : keys)
                texts << key.toSetting();
            values[keyName(game, command)] = texts.join(' ');
        }
    }
    return values;
}

/// A game's stored keys stand or fall together. A command that the file lacks, as it may be newer, gets those
/// of its default keys that are still free.
KeyMap loadKeys(const QSettings& file, GameKind game, const KeyMap& defaults) {
    KeyMap loaded = defaults;
    for (const auto& [command, keys] : defaults.bindings())
        loaded.add(command, {});
    for (const auto& [command, keys] : defaults.bindings())
        for (const QString& text :
             file.value(keyName(game, command)).toString().split(' ', Qt::SkipEmptyParts))
            if (const auto key = Key::fromSetting(text);
                !key || loaded.bind(command, KeyMap::kKeysPerCommand, *key))
                return defaults;
    for (const auto& [command, keys] : defaults.bindings())
        for (const Key& key : file.contains(keyName(game, command)) ? std::vector<Key>() : keys)
            loaded.bind(command, KeyMap::kKeysPerCommand, key);
    return loaded;
}

} // namespace

QString nameOf(ThemeChoice theme) {
    switch (theme) {
    case ThemeChoice::System: return QObject::tr("Same as the desktop");
    case ThemeChoice::Light: return QObject::tr("Light");
    case ThemeChoice::Dark: return QObject::tr("Dark");
    }
    return {};
}

QString tidyName(const QString& name) {
    // Counted in characters, so that none is cut in half.
    const std::u32string characters = name.simplified().toStdU32String();
    return QString::fromStdU32String(characters.substr(0, Settings::kLongestName));
}

std::optional<Level> Settings::levelOf(GameKind game) const {
    if (levels.contains(game))
        return levels.at(game);
    return boardTypeOf(game) ? Level::Easy : Level::Medium;
}

QRandomGenerator& gameSeeds() {
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

Options Settings::usualOptions() const {
    Options options{.seed = gameSeeds().generate(),
                    .size = size,
                    .rules = rules,
                    .pace = pace,
                    .opponent = opponent,
                    .level = levelOf({})};
    readSpelt(rivals.toStdString(), options.rivals);
    return options;
}

Options Settings::optionsFor(GameKind game, const std::function<void(Options&)>& adjust) const {
    Options options = usualOptions();
    options.game = game;
    options.level = levelOf(game);
    if (adjust)
        adjust(options);
    if (typeOf(game).takes("opponent") && options.opponent == Opponent::Human)
        options.level.reset(); // Two people need a fair board.
    return options.normalised();
}

Settings Settings::load(const QString& file, const KeyMaps& defaultKeys) {
    const QSettings stored(file, QSettings::IniFormat);
    Settings settings;
    forEachSetting(settings, [&]<class T>(const char* name, T& value) {
        const QVariant found = stored.value(name);
        if constexpr (std::is_enum_v<T>) {
            value = fromWord<T>(found.toString().toStdString()).value_or(value);
        } else if constexpr (std::is_same_v<T, bool>) {
            value = found.toString() == "true";
        } else if constexpr (std::is_same_v<T, int>) {
            bool isNumber = false;
            if (const int percent = found.toInt(&isNumber); isNumber && percent >= 0 && percent <= 100)
                value = percent;
        } else {
            value = found.value<T>();
        }
    });
    settings.player = tidyName(settings.player);
    settings.secondPlayer = tidyName(settings.secondPlayer);
    for (const GameKind game : allOf<GameKind>()) {
        const QString word = stored.value(levelName(game)).toString();
        if (const std::optional<Level> level = fromWord<Level>(word.toStdString()); level || word == kNoLevel)
            settings.levels[game] = level;
    }
    if (!languages().contains(settings.language))
        settings.language = kDesktopsLanguage;
    for (const auto& [game, defaults] : defaultKeys)
        settings.keys.emplace(game, loadKeys(stored, game, defaults));
    return settings;
}

void Settings::saveChanges(const QString& file, const Settings& before) const {
    // QSettings names no cause, and can miss a write that stops half way, so a trial goes first.
    constexpr std::size_t roomForChanges = 4096;
    QDir().mkpath(QFileInfo(file).absolutePath());
    checkWritable(file, QFileInfo(file).size() + roomForChanges);

    // QSettings would wait for its lock without end.
    if (const auto lock = lockFor(file, std::chrono::seconds(1)); !lock || !lock->isLocked())
        throw Error(Message::tr("cannot be read or locked: see %1").arg((file + ".lock").toStdString()))
            .about(file.toStdString());

    const QVariantMap old = valuesOf(before);
    const QVariantMap now = valuesOf(*this);
    QSettings stored(file, QSettings::IniFormat);
    for (auto value = now.begin(); value != now.end(); ++value)
        if (old[value.key()] != *value)
            stored.setValue(value.key(), *value);
    stored.sync();
    // status() keeps only its first error, which in a damaged file is the damage. A second QSettings takes up
    // whatever the first could not write, and has a status of its own.
    if (QSettings(file, QSettings::IniFormat).status() == QSettings::AccessError)
        throw Error(Message::tr("cannot be read or locked")).about(file.toStdString());
}

} // namespace jobhunt::ui
