#include "app/command_line.h"

#include "app/game_list.h"
#include "core/share_code.h"
#include "ui/daily.h"

#include <QCommandLineParser>
#include <QRandomGenerator>

#include <algorithm>
#include <charconv>

namespace jobhunt::app {
namespace {

using Command = Call::Command;

const QStringList kFlags{"json", "demo", "daily", "errors-in-window", "help", "version"};
const QStringList kValued{"game",   "seed",  "size",     "snake", "rules", "pace", "level",
                          "rivals", "cards", "opponent", "board", "code",  "save", "resume"};
const QStringList kForQt{"session", "name"};
const QStringList kGameOptions{"seed",   "size",  "snake",    "rules", "pace", "level",
                               "rivals", "cards", "opponent", "board", "code", "daily"};

std::string dashed(const QStringList& names) {
    return ("--" + names.join(", --")).toStdString();
}

std::string gamesWithBoards() {
    std::vector<std::string> words;
    for (const GameKind game : allOf<GameKind>())
        if (boardTypeOf(game))
            words.push_back(wordFor(game));
    return joined(words);
}

template <class Enum>
Enum wordOption(const std::string& what, const QString& word) {
    if (const auto value = fromWord<Enum>(word.toStdString()))
        return *value;
    throw UsageError(what + ": " + inQuotes(word.toStdString()) + " is not one of: " + listOfWords<Enum>());
}

std::uint32_t seedOption(const std::string& text) {
    std::uint32_t seed = 0;
    const char* end = text.data() + text.size();
    if (const auto [stop, error] = std::from_chars(text.data(), end, seed);
        error != std::errc() || stop != end)
        throw UsageError("--seed: " + inQuotes(text) + " is not a whole number from 0 to 4294967295");
    return seed;
}

/// The shell splits `--cards a, b` at the space.
QStringList withCardsInOneWord(const QStringList& arguments) {
    QStringList words;
    for (const QString& argument : arguments) {
        const bool inList = words.value(words.size() - 2) == "--cards" ||
                            words.value(words.size() - 1).startsWith("--cards=");
        if (inList && words.back().endsWith(',') && !argument.startsWith('-'))
            words.back() += argument;
        else
            words << argument;
    }
    return words;
}

class Parser {
public:
    Parser(const QStringList& arguments, const Games& games) : games_(games) {
        for (const QString& name : kFlags)
            parser_.addOption(
                QCommandLineOption(name == "help" ? QStringList{"h", name} : QStringList{name}));
        for (const QString& name : kValued + kForQt)
            parser_.addOption({name, {}, "value"});
        parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
        if (parser_.parse(arguments))
            return;
        if (const QStringList unknown = parser_.unknownOptionNames(); !unknown.isEmpty())
            throw UsageError("unknown option " + inQuotes("--" + unknown.front().toStdString()) +
                             "; the options are " + dashed(kValued + kFlags));
        throw UsageError(parser_.errorText().toStdString());
    }

    Call call() {
        if (parser_.isSet("help") || parser_.isSet("version")) {
            call_.command = parser_.isSet("help") ? Command::Help : Command::Version;
            return call_;
        }
        for (const QString& name : kValued)
            if (parser_.isSet(name) && parser_.value(name).isEmpty())
                throw UsageError("--" + name.toStdString() + " needs a value");
        words_ = parser_.positionalArguments();
        readCommand();
        if (!words_.isEmpty())
            throw UsageError("unexpected argument " + inQuotes(words_.front().toStdString()));
        readOptions();
        return call_;
    }

private:
    QString takeWord(const std::string& missing) {
        if (words_.isEmpty())
            throw UsageError(missing);
        return words_.takeFirst();
    }

    void allowOnly(const std::string& context, const QStringList& allowed) const {
        for (const QString& name : parser_.optionNames())
            if (!allowed.contains(name))
                throw UsageError("--" + name.toStdString() + " does not go with " + context +
                                 (allowed.isEmpty() ? "" : ", which takes " + dashed(allowed)));
    }

    void readCommand() {
        const QString first = words_.value(0);
        if (first == "replay") {
            words_.removeFirst();
            call_.command = Command::Replay;
            call_.file = takeWord("replay needs a FILE");
            allowOnly("replay", {"json"});
        } else if (first == "cards") {
            words_.removeFirst();
            call_.command = Command::Cards;
            allowOnly("cards", {"json"});
        } else if (first == "console" || first == "deal" || first == "solve") {
            readTerminalCommand(words_.takeFirst().toStdString());
        } else {
            readWindowCommand();
        }
    }

    void readTerminalCommand(const std::string& name) {
        // A code names its own game.
        if (!words_.isEmpty() || !parser_.isSet("code"))
            game_ = wordOption<GameKind>(
                name, takeWord(name + " needs a game: " +
                               (name == "console" ? listOfWords<GameKind>() : gamesWithBoards())));
        if (name == "console") {
            call_.command = Command::Console;
            call_.file = parser_.value("resume");
            call_.save = parser_.value("save");
            if (parser_.isSet("resume"))
                allowOnly("--resume", {"resume", "save", "json"});
            allowOnly(name, kGameOptions + QStringList{"json", "save", "resume"});
        } else if (name == "deal") {
            call_.command = Command::Deal;
            allowOnly(name, {"seed", "size", "level", "code", "daily"});
        } else {
            call_.command = Command::Solve;
            allowOnly(name, {"board", "json", "seed", "size", "level", "code", "daily"});
            if (std::ranges::none_of(QStringList{"board", "seed", "code", "daily"},
                                     [&](const QString& source) { return parser_.isSet(source); }))
                throw UsageError("solve needs --board FILE, or a dealt board's --seed or --code");
        }
    }

    void readWindowCommand() {
        if (parser_.isSet("game"))
            game_ = wordOption<GameKind>("--game", parser_.value("game"));
        if (!words_.isEmpty()) {
            call_.command = parser_.isSet("demo") ? Command::Demo : Command::Open;
            call_.file = words_.takeFirst();
            if (!ui::fileExists(call_.file) && isId(call_.file.toStdString()))
                throw UsageError(
                    inQuotes(call_.file.toStdString()) +
                    " is neither a file nor one of the commands: console, deal, solve, replay, cards");
            const QStringList forBoards{"opponent", "seed",   "rules", "snake",
                                        "level",    "rivals", "pace",  "cards"};
            if (parser_.isSet("errors-in-window"))
                refuse(forBoards, "--errors-in-window");
            allowOnly("a FILE", parser_.isSet("demo") ? QStringList{"demo"}
                                                      : forBoards + QStringList{"errors-in-window"});
        } else if (parser_.isSet("demo")) {
            call_.command = Command::Demo;
            game_ = game_.value_or(kDemoGame);
            allowOnly("--demo", kGameOptions + QStringList{"demo", "game"});
        } else if (game_ || parser_.isSet("code")) {
            call_.command = Command::Game;
            allowOnly("--game", kGameOptions + QStringList{"game"});
        } else {
            for (const QString& name : parser_.optionNames())
                if (kForQt.contains(name))
                    call_.forQt << '-' + name << parser_.value(name);
                else if (name != "errors-in-window")
                    throw UsageError("--" + name.toStdString() +
                                     " needs a game: add --game, or a command such as console, and one of " +
                                     listOfWords<GameKind>());
        }
    }

    template <class Enum>
    void read(const QString& name, Enum& value) const {
        if (parser_.isSet(name))
            value = wordOption<Enum>("--" + name.toStdString(), parser_.value(name));
    }

    void refuse(const QStringList& names, const std::string& context) const {
        for (const QString& name : names)
            if (parser_.isSet(name))
                throw UsageError("--" + name.toStdString() + " does not go with " + context);
    }

    void readOptions() {
        Options& options = call_.options;
        call_.json = parser_.isSet("json");
        call_.errorsInWindow = parser_.isSet("errors-in-window");
        call_.board = parser_.value("board");
        if (ui::isSameFile(call_.board, call_.save))
            throw UsageError("--save would write a record over the --board file");
        call_.paceGiven = parser_.isSet("pace") || parser_.isSet("code");
        options.game = game_.value_or(options.game);
        options.seed = parser_.isSet("seed") ? seedOption(parser_.value("seed").toStdString())
                                             : QRandomGenerator::global()->generate();
        options.snake = lowered(parser_.value("snake").toStdString());
        read("size", options.size);
        read("rules", options.rules);
        read("pace", options.pace);
        read("opponent", options.opponent);
        if (parser_.isSet("level"))
            read("level", options.level.emplace());
        if (parser_.isSet("rivals"))
            readRivals();
        if (parser_.isSet("code"))
            readCode();
        if (parser_.isSet("daily")) {
            const std::string context = "--daily, which is the same for everyone";
            refuse({"seed", "size", "snake", "rivals", "cards", "board"}, context);
            if (options.rules != RuleSet::Ladder)
                refuse({"rules"}, context + ", unless it is ladder");
            if (!options.normalised().level)
                refuse({"level"}, context + ", without --rules ladder");
            call_.dailyAt = QDateTime::currentDateTime();
            options = ui::challengeOf(options, call_.dailyAt->date(), games_);
        }
        if (call_.command != Command::Open)
            checkOptionsSuitGame();
        if (parser_.isSet("cards")) // Last: its ids are not the cause if it does not belong here at all.
            readCards();
    }

    void readRivals() {
        const std::string list = parser_.value("rivals").toStdString();
        if (!readSpelt(list, call_.options.rivals))
            throw UsageError(
                "--rivals: " + inQuotes(list) +
                " is not one to three seats joined by commas, each one of: " + listOfWords<Driver>());
        if (call_.options.rules != RuleSet::Rivals)
            refuse({"rules"}, "--rivals, which has rules of its own");
        call_.options.rules = RuleSet::Rivals;
    }

    void readCards() {
        Options& options = call_.options;
        if (options.rules == RuleSet::Rivals)
            refuse({"cards"}, "the rivals rules, under which all start alike");
        if (!readSpelt(parser_.value("cards").toStdString(), options.cards))
            throw UsageError("--cards needs ids joined by commas; `jobhunt cards` lists them");
        try {
            static_cast<void>(startSession(
                newRecord({.rules = options.rules, .level = options.level, .cards = options.cards}, games_),
                games_));
        } catch (const Error& error) {
            throw UsageError(error.about("--cards").what());
        }
    }

    void readCode() {
        refuse({"seed", "size", "snake", "rules", "pace", "level", "rivals", "cards", "opponent", "board",
                "daily"},
               "--code, which holds all the options");
        try {
            call_.options = fromShareCode(parser_.value("code").toStdString(), games_);
        } catch (const Error& error) {
            throw UsageError(error.about("--code").what());
        }
        if (game_ && game_ != call_.options.game)
            throw UsageError("--code: this is a code for " + wordFor(call_.options.game) + ", not " +
                             wordFor(*game_));
    }

    void checkOptionsSuitGame() const {
        const Options& options = call_.options;
        const std::string game = wordFor(options.game);
        if (!boardTypeOf(options.game) && (call_.command == Command::Deal || call_.command == Command::Solve))
            throw UsageError(game +
                             " has no board to deal or solve; the games that do are: " + gamesWithBoards());
        if (options.game != kDemoGame && call_.command == Command::Demo)
            throw UsageError("--demo plays only " + wordFor(kDemoGame));
        // Scripts hand every game a --size, so one that has no use for it lets it pass.
        forEachOption([&](std::string_view name, auto) {
            if (name != "size" && !typeOf(options.game).takes(name))
                refuse({QString::fromUtf8(name)}, game);
        });
        if (boardTypeOf(options.game) && !call_.board.isEmpty())
            refuse({"level"}, "--board: a level is a kind of deal");
        if (!options.normalised().level)
            refuse({"level"}, "the " + wordFor(options.rules) + " rules, only with --rules ladder");
        try {
            static_cast<void>(games_[options.game].completed(options));
        } catch (const Error& error) {
            throw UsageError(error.about(options.rivals.empty() ? "--snake" : "--snake or --rivals").what());
        }
    }

    const Games& games_;
    QCommandLineParser parser_;
    QStringList words_;
    std::optional<GameKind> game_;
    Call call_;
};

} // namespace

Call Call::parse(const QStringList& arguments, const Games& games) {
    return Parser(withCardsInOneWord(arguments), games).call();
}

ui::LoadedGame Call::newGame(const Games& games) const {
    if (!board.isEmpty())
        return ui::loadBoard(board, options, games);
    const Record record = newRecord(options, games);
    return ui::LoadedGame::of(dailyAt ? ui::withItsDay(record, *dailyAt, games) : record, games);
}

} // namespace jobhunt::app
