#include "core/share_code.h"

#include "core/code_format.h"
#include "core/random.h"

#include <sstream>

namespace jobhunt {
namespace {

CodeFields fieldsOf(const Options& options) {
    const GameType& type = typeOf(options.game);
    std::array<unsigned, kMostRivals> rivals{};
    for (std::size_t seat = 0; seat < std::min(options.rivals.size(), kMostRivals); ++seat)
        rivals[seat] = static_cast<unsigned>(options.rivals[seat].driver) + 1;
    const Edition edition = options.edition.value_or(kFirstEdition);
    return {.word = squeezed(type.codeWord(options)),
            .seed = options.seed,
            .game = static_cast<unsigned>(options.game),
            .size = static_cast<unsigned>(options.size),
            .variant = type.takes("opponent") ? static_cast<unsigned>(options.opponent)
                                              : static_cast<unsigned>(options.rules),
            .pace = static_cast<unsigned>(options.pace),
            .level = options.level ? static_cast<unsigned>(*options.level) + 1 : 0,
            .rivals = rivals,
            .edition = edition < kFirstFingerprint ? edition - kFirstEdition : CodeFields::kUnreleased,
            .fingerprint = edition < kFirstFingerprint ? 0 : edition - kFirstFingerprint};
}

/// Throws Error.
Options optionsIn(const CodeFields& fields, const Games& games) {
    const auto tooNew = [] { return Error(Message::tr("this code was made by a newer JobHunt")); };
    const auto read = [&]<class Enum>(unsigned number, Enum& value) {
        if (number >= allOf<Enum>().size())
            throw tooNew();
        value = static_cast<Enum>(number);
    };
    Options options{.seed = fields.seed,
                    .edition = fields.edition == CodeFields::kUnreleased
                                   ? kFirstFingerprint + fields.fingerprint
                                   : kFirstEdition + fields.edition};
    read(fields.game, options.game);
    read(fields.size, options.size);
    read(fields.pace, options.pace);
    if (fields.level != 0)
        read(fields.level - 1, options.level.emplace());
    for (const unsigned rival : fields.rivals)
        if (rival != 0)
            read(rival - 1, options.rivals.emplace_back().driver);
    if (typeOf(options.game).takes("opponent"))
        read(fields.variant, options.opponent);
    else
        read(fields.variant, options.rules);
    options = games[options.game].withCodeWord(options, fields.word).normalised();
    // Whatever was not understood would make it another game.
    if (fieldsOf(options) != fields)
        throw tooNew();
    return games[options.game].completed(options);
}

} // namespace

std::string shareCode(const Options& options) {
    return writeCode(fieldsOf(options.normalised()));
}

Options fromShareCode(std::string_view code, const Games& games) {
    Message problem =
        Message::tr("%1 is not a game code: check it for a missing or wrong letter").arg(inQuotes(code));
    // One long code in a thousand passes the check as a short one, with a word that no game has.
    for (const std::size_t groups : {2, 3, 4}) {
        try {
            if (const std::optional<CodeFields> fields = readCode(code, groups))
                return optionsIn(*fields, games);
        } catch (const Error& error) {
            problem = error.message();
        }
    }
    throw Error(problem);
}

std::vector<Options> fromShareCodesIn(std::string_view text, const Games& games) {
    std::vector<Options> found;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
        try {
            found.push_back(fromShareCode(word, games));
        } catch (const Error&) {
            continue; // Most words are no code.
        }
    }
    // A code may also be typed with spaces in it.
    return found.empty() ? std::vector{fromShareCode(text, games)} : found;
}

std::uint32_t dailySeed(GameKind game, std::chrono::sys_days day) {
    const auto number = static_cast<std::uint32_t>(day.time_since_epoch().count());
    return static_cast<std::uint32_t>(Random(number, static_cast<std::uint32_t>(game)).next());
}

Options dailyChallenge(const Options& wanted, std::chrono::year_month_day date, const Games& games) {
    Options options{.game = wanted.game,
                    .seed = dailySeed(wanted.game, date),
                    .pace = wanted.pace,
                    .opponent = wanted.opponent,
                    .level = wanted.normalised().level};
    if (wanted.normalised().rules == RuleSet::Ladder)
        options.rules = RuleSet::Ladder;
    return games[options.game].ofTheDay(options, date);
}

} // namespace jobhunt
