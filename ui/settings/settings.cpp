#include "ui/settings/settings.h"

#include "ui/settings/languages.h"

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
    visit("play/ladder_level", settings.ladderLevel);
    visit("rivals/seats", settings.rivals);
    visit("rivals/snake", settings.rivalsSnake);
    visit("rivals/keys", settings.seatKeys);
    visit("play/opponent", settings.opponent);
    visit("play/player", settings.player);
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

QVariantMap valuesOf(const Settings& settings) {
    QVariantMap values;
    forEachSetting(settings, [&]<class T>(const char* name, const T& value) {
        if constexpr (std::is_enum_v<T>)
            values[name] = QString::fromStdString(wordFor(value));
        else
            values[name] = value;
    });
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

/// A game's keys stand or fall together: half of a stored map could clash with the defaults.
KeyMap loadKeys(const QSettings& file, GameKind game, const KeyMap& defaults) {
    KeyMap loaded = defaults;
    for (const auto& [command, keys] : defaults.bindings())
        while (file.contains(keyName(game, command)) && !loaded.bindings().at(command).empty())
            loaded.unbind(command, 0);
    for (const auto& [command, keys] : defaults.bindings())
        for (const QString& text :
             file.value(keyName(game, command)).toString().split(' ', Qt::SkipEmptyParts))
            if (const auto key = Key::fromSetting(text);
                !key || loaded.bind(command, KeyMap::kKeysPerCommand, *key))
                return defaults;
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

Options Settings::usualOptions() const {
    Options options{.seed = QRandomGenerator::global()->generate(),
                    .size = size,
                    .rules = rules,
                    .pace = pace,
                    .opponent = opponent,
                    .level = ladderLevel};
    readSpelt(rivals.toStdString(), options.rivals);
    return options;
}

Options Settings::optionsFor(GameKind game, const std::function<void(Options&)>& adjust) const {
    Options options = usualOptions();
    options.game = game;
    if (adjust)
        adjust(options);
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
    if (!languages().contains(settings.language))
        settings.language = kDesktopsLanguage;
    for (const auto& [game, defaults] : defaultKeys)
        settings.keys.emplace(game, loadKeys(stored, game, defaults));
    return settings;
}

bool Settings::saveChanges(const QString& file, const Settings& before) const {
    const QVariantMap old = valuesOf(before);
    const QVariantMap now = valuesOf(*this);
    QSettings stored(file, QSettings::IniFormat);
    for (auto value = now.begin(); value != now.end(); ++value)
        if (old[value.key()] != *value)
            stored.setValue(value.key(), *value);
    stored.sync();
    return stored.status() != QSettings::AccessError;
}

} // namespace jobhunt::ui
