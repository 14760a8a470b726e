#include "core/share_code.h"

#include "core/message.h"
#include "core/random.h"

#include <algorithm>

namespace jobhunt {
namespace {

// Crockford's base 32, which has no letters that look like digits. Ten digits hold 50 bits: from the top, 32
// of seed, 2 each of game, size, rules (or opponent) and pace, and 10 of a check over all that and the first
// word.
constexpr std::string_view kDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t kLength = 10;
constexpr unsigned kCheckBits = 10;

/// Upper-case letters and digits alone. The Turkish I's are read as I, since a keyboard may have changed the
/// case.
std::string squeezed(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = raised(text[at]);
        if (text.substr(at, 2) == "\xC4\xB0" || text.substr(at, 2) == "\xC4\xB1")
            result += 'I';
        else if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9'))
            result += letter;
    }
    return result;
}

std::string firstWord(const Options& options) {
    return squeezed(options.game == GameKind::Snake ? options.snake : wordFor(options.game));
}

std::uint64_t withCheck(std::uint64_t payload, std::string_view word) {
    std::uint64_t hash = payload;
    for (const char letter : word)
        hash = Random(static_cast<std::uint32_t>(hash) + static_cast<unsigned char>(letter),
                      static_cast<std::uint32_t>(hash >> 32U))
                   .next();
    return payload << kCheckBits | hash >> (64 - kCheckBits);
}

} // namespace

std::string shareCode(const Options& options) {
    const Options plain = options.normalised();
    const auto variant = plain.game == GameKind::Gems ? static_cast<unsigned>(plain.opponent)
                                                      : static_cast<unsigned>(plain.rules);
    std::uint64_t payload = plain.seed;
    for (const unsigned field : {static_cast<unsigned>(plain.game), static_cast<unsigned>(plain.size),
                                 variant, static_cast<unsigned>(plain.pace)})
        payload = payload << 2U | field;

    std::string code = firstWord(plain);
    const std::uint64_t bits = withCheck(payload, code);
    for (std::size_t digit = kLength; digit-- > 0;) {
        code += digit % 5 == 4 ? "-" : "";
        code += kDigits[bits >> (5 * digit) & 31U];
    }
    return code;
}

Options fromShareCode(std::string_view code, const snake::Catalogue& catalogue) {
    const auto mistyped = [&] {
        return Error(
            Message::tr("%1 is not a game code: check it for a missing or wrong letter").arg(inQuotes(code)));
    };
    const std::string text = squeezed(code);
    if (text.size() <= kLength)
        throw mistyped();
    const std::string word = text.substr(0, text.size() - kLength);
    std::uint64_t bits = 0;
    for (char letter : text.substr(word.size())) {
        if (letter == 'O' || letter == 'I' || letter == 'L')
            letter = letter == 'O' ? '0' : '1';
        if (kDigits.find(letter) == std::string_view::npos)
            throw mistyped();
        bits = bits << 5U | kDigits.find(letter);
    }
    const std::uint64_t payload = bits >> kCheckBits;
    const auto field = [&]<class Enum>(unsigned place, Enum& value) {
        const std::size_t number = payload >> (2 * place) & 3U;
        if (number >= kWords<Enum>.size())
            throw mistyped();
        value = static_cast<Enum>(number);
    };
    if (bits != withCheck(payload, word))
        throw mistyped();

    Options options{.seed = static_cast<std::uint32_t>(payload >> 8U)};
    field(3, options.game);
    field(2, options.size);
    field(0, options.pace);
    if (options.game == GameKind::Gems)
        field(1, options.opponent);
    else
        field(1, options.rules);
    if (options.game == GameKind::Snake) {
        const std::vector<std::string> species = catalogue.species(options.rules);
        const auto id = std::ranges::find(species, word, squeezed);
        if (id == species.end())
            throw Error(Message::tr("%1 is not in this JobHunt's catalogue, which has: %2")
                            .arg(inQuotes(lowered(word)))
                            .arg(joined(species)));
        options.snake = *id;
    }
    return options.normalised();
}

Options dailyChallenge(const Options& wanted, std::chrono::year_month_day date) {
    const auto day = static_cast<std::uint32_t>(std::chrono::sys_days(date).time_since_epoch().count());
    const auto seed = static_cast<std::uint32_t>(Random(day, static_cast<std::uint32_t>(wanted.game)).next());
    return {.game = wanted.game, .seed = seed, .pace = wanted.pace, .opponent = wanted.opponent};
}

} // namespace jobhunt
