#include "core/snake/setup/type.h"

#include "core/snake/bots/autopilot.h"
#include "core/snake/classic/classic.h"
#include "core/snake/collection/story.h"
#include "core/snake/floor/built_in_floors.h"
#include "core/snake/floor/floor_file.h"
#include "core/snake/ladder/ladder.h"
#include "core/snake/rivals/rival_bot.h"
#include "core/snake/rivals/starts.h"
#include "core/snake/setup/code_word.h"
#include "core/snake/setup/editions.h"
#include "core/snake/setup/version_1.h"

namespace jobhunt::snake {
namespace {

constexpr std::uint32_t kFloorStream = 0x20001;
constexpr std::uint32_t kTwistStream = 0x20002;
constexpr std::chrono::sys_days kFirstDayOfSecondEdition = std::chrono::year(2026) / 12 / 29;
constexpr std::chrono::sys_days kFirstDayOfThirdEdition = std::chrono::year(2027) / 1 / 3;

std::vector<std::string> drawTwists(std::vector<std::string> ids, std::uint32_t seed) {
    Random(seed, kTwistStream).shuffle(ids);
    ids.resize(kWorkplaces.size());
    return ids;
}

/// One of each workplace's floors.
std::vector<std::vector<std::string>> drawWorkplaces(const std::vector<std::string>& names,
                                                     std::uint32_t seed) {
    Random random(seed, kFloorStream);
    std::vector<std::vector<std::string>> floors;
    for (const std::string_view workplace : kWorkplaces) {
        std::vector<std::string> its = names;
        std::erase_if(its,
                      [&](const std::string& name) { return name.substr(0, name.find('/')) != workplace; });
        if (its.empty())
            throw Error(Message::tr("this JobHunt has no floor %1").arg(inQuotes(workplace)));
        floors.push_back(rowsOf(builtInFloor(random.pick(its))));
    }
    return floors;
}

/// The open board, and then different floors for as long as there are any.
std::vector<std::vector<std::string>> drawMatchFloors(std::vector<std::string> names, std::uint32_t seed,
                                                      const MatchRules& rules) {
    Random(seed, kFloorStream).shuffle(names);
    std::vector<std::vector<std::string>> floors{rowsOf(openMatchFloor({rules.width, rules.height}))};
    for (const std::string& name : names)
        if (std::ssize(floors) < rules.lastRound)
            floors.push_back(rowsOf(builtInFloor(name)));
    return floors;
}

std::vector<Floor> floorsOf(const Record& record) {
    std::vector<Floor> floors;
    for (const std::vector<std::string>& rows :
         record.board.empty() ? record.floors : std::vector<std::vector<std::string>>{record.board})
        floors.push_back(floorOf(rows));
    return floors;
}

template <class Numbers>
SetupWith<Numbers> setupOf(const Record& record) {
    const Options& options = record.options;
    return {rulesFrom<Numbers>(record.numbers),
            options.rules,
            options.seed,
            options.snake,
            record.catalogue,
            floorsOf(record),
            record.signature.empty() ? options.cards : std::vector{record.signature},
            record.rulesVersion};
}

/// Rules version 2 differs from today's only in the step that turns her down. Any other game of that version
/// therefore goes on under the corrected rules.
Record upToDate(Record record) {
    if (record.rulesVersion == 2 && textIn(record.result, "reason") != wordOf(Loss::TurnedDown))
        record.rulesVersion = kRulesVersion;
    return record;
}

class Type final : public GameType {
public:
    explicit Type(Catalogue catalogue) : catalogue_(std::move(catalogue)) {}

    std::vector<std::string_view> options() const override {
        return {"size", "snake", "rules", "pace", "level", "rivals", "cards"};
    }

    bool hasEditions() const override { return true; }

    bool isOldEdition(const Options& options) const override {
        return options.edition && isSuperseded(options.rules, *options.edition);
    }

    Options tidied(const Options& given) const override {
        Options options = given;
        options.level = given.rules == RuleSet::Ladder ? std::optional(given.level.value_or(Level::Medium))
                                                       : std::nullopt;
        if (given.rules == RuleSet::Ladder || given.rules == RuleSet::Rivals)
            options.size = BoardSize::Normal; // Their floors have their own.
        options.rivals.resize(given.rules == RuleSet::Rivals
                                  ? std::clamp<std::size_t>(given.rivals.size(), 1, kMostRivals)
                                  : 0);
        if (given.rules == RuleSet::Rivals)
            options.cards.clear();
        for (Rival& rival : options.rivals)
            if (rival.snake == options.snake)
                rival.snake.clear();
        return options;
    }

    Options completed(const Options& given) const override {
        Options options = given;
        const ReleasedEdition* released = releasedEdition(options.rules, options.edition.value_or(0));
        std::vector<std::string> species = catalogue_.species(options.rules);
        if (options.snake.empty() && !species.empty())
            options.snake = species.front();
        for (const std::string& id : speciesOf(options))
            if (std::ranges::count(species, id) == 0 &&
                (!released || std::ranges::count(released->species, id) == 0))
                throw Error(Message::tr("%1 is not a snake of the %2 rules, which have: %3")
                                .arg(inQuotes(id))
                                .arg(wordFor(options.rules))
                                .arg(joined(species)));
        checkCards(options);
        if (!released) {
            const Edition own = editionOf(ownContent(catalogue_, options.rules), speciesOf(options),
                                          catalogue_, options.rules);
            if (options.edition.value_or(own) != own)
                throw Error(
                    *options.edition < kFirstFingerprint
                        ? Message::tr("this code was made by a newer JobHunt")
                        : Message::tr(
                              "this code was made by a JobHunt with other snakes, cards, floors or twists"));
            options.edition = own;
        }
        return tidied(options);
    }

    Options ofTheDay(const Options& given, std::chrono::sys_days day) const override {
        Options options = given;
        options.edition = options.rules != RuleSet::Ladder || day < kFirstDayOfSecondEdition ? kFirstEdition
                          : day < kFirstDayOfThirdEdition                                    ? kSecondEdition
                                                                                             : kThirdEdition;
        const std::vector<std::string>& species = releasedEdition(options.rules, kFirstEdition)->species;
        if (options.rules == RuleSet::Ladder)
            options.snake =
                species[static_cast<std::uint32_t>(day.time_since_epoch().count()) % species.size()];
        return options;
    }

    Record deal(const Options& options) const override {
        Record record = withoutFloors(options);
        if (options.rules == RuleSet::Ladder)
            record.floors = drawWorkplaces(contentOf(options).floors, options.seed);
        if (options.rules == RuleSet::Rivals)
            record.floors = drawMatchFloors(contentOf(options).floors, options.seed,
                                            rulesFrom<MatchRules>(record.numbers));
        return record;
    }

    Record onBoard(const Options& options, std::string_view file) const override {
        Record record = withoutFloors(options);
        record.board = rowsOf(readFloor(file, catalogue_.newSnake(options.snake)->startLength()));
        static_cast<void>(start(record)); // Rivals need room too.
        return record;
    }
    int likeness(std::string_view file) const override { return floorLikeness(file); }

    std::unique_ptr<Session> start(const Record& stored) const override {
        const Record record = upToDate(stored);
        const Options& options = record.options;
        Catalogue catalogue = catalogueOfVersion(catalogue_, record.rulesVersion);
        std::unique_ptr<Game> game;
        if (options.rules == RuleSet::Rivals)
            game = std::make_unique<Match>(std::move(catalogue), setupOf<MatchRules>(record), options.rivals);
        else if (options.rules == RuleSet::Ladder)
            game =
                std::make_unique<Ladder>(std::move(catalogue), setupOf<LadderRules>(record), record.twists);
        else
            game = std::make_unique<Classic>(std::move(catalogue), setupOf<Rules>(record));
        return std::make_unique<SessionOf<Game>>(record, std::move(game));
    }

    // The autopilot is quick, and a game with its chain of decorators cannot be copied.
    HintSearch hintSearch(const Session& session) const override {
        std::optional<Input> hint =
            isMatch(session) ? hintFor(gameOf<Match>(session)) : hintFor(gameOf<Game>(session));
        return [hint = std::move(hint)](const StopToken&) { return std::optional(hint); };
    }

    std::optional<Input> computerReply(const Session& session) const override {
        if (!isMatch(session))
            return std::nullopt;
        const auto& match = gameOf<Match>(session);
        const std::optional<int> chooser = match.chooser();
        return chooser && match.seats()[*chooser].driver != Driver::Human ? hintFor(match) : std::nullopt;
    }

    Result standing(const Record& record, const StopToken& stop) const override {
        Story story = Story::before(record);
        const auto session = playedOut(
            record, stop, [&](const Session& played, const Input& input) { story.note(played, input); });
        Result result = session->result();
        for (const char* check : {"head_x", "head_y", "length", "time_ms"})
            result.erase(check); // They only prove a record, and the window holds thousands of standings.
        const auto& game = gameOf<Game>(*session);
        result["cards"] = joined(game.players().front().cv().ids(), " ");
        if (const Ladder* ladder = asLadder(game))
            result["workplace"] = ladder->itinerary().workplace(game.round());
        if (!isMatch(*session))
            story.addTo(result);
        return result;
    }

    bool isBetter(const Result& first, const Result& second) const override {
        const std::string mine = textIn(first, "score");
        const std::string other = textIn(second, "score");
        return mine.size() != other.size() ? mine.size() > other.size() : mine > other;
    }

    std::string codeWord(const Options& options) const override { return codeWordOf(options); }

    Options withCodeWord(const Options& given, std::string_view word) const override {
        return withSpeciesOf(word, given, catalogue_);
    }

private:
    void checkCards(const Options& options) const {
        const Content content = contentOf(options);
        std::vector<std::string> offered = content.cards;
        for (const auto& [species, id] : content.signatures)
            offered.push_back(id);
        for (const std::string& id : options.cards) {
            if (std::ranges::count(offered, id) > 0)
                continue;
            const std::vector<RuleSet> elsewhere = catalogue_.rulesOffering(catalogue_.rowOf(id).id);
            if (elsewhere.empty())
                throw Error(Message::tr("%1 is a card of older games only").arg(inQuotes(id)));
            throw Error(Message::tr("%1 is not a card of the %2 rules: it needs --rules %3")
                            .arg(inQuotes(id))
                            .arg(wordFor(options.rules))
                            .arg(wordFor(elsewhere.front())));
        }
    }

    [[nodiscard]] Content contentOf(const Options& options) const {
        const ReleasedEdition* released = releasedEdition(options.rules, options.edition.value_or(0));
        return released ? released->content : ownContent(catalogue_, options.rules);
    }

    [[nodiscard]] Record withoutFloors(const Options& options) const {
        const Content content = contentOf(options);
        const Edition edition = options.edition.value_or(kThirdEdition);
        Record record{.options = options,
                      .numbers = numbersOf(Rules::forSize(options.size)),
                      .catalogue = content.cards};
        if (options.rules == RuleSet::Ladder) {
            record.numbers = numbersOf(LadderRules::of(options.level.value_or(Level::Medium), edition));
            if (options.cards.empty() && content.signatures.contains(options.snake))
                record.signature = content.signatures.at(options.snake);
            record.twists = drawTwists(content.twists, options.seed);
        } else if (options.rules == RuleSet::Rivals) {
            record.numbers = numbersOf(MatchRules::of(static_cast<int>(options.rivals.size()) + 1, edition));
        }
        return record;
    }

    Catalogue catalogue_;
};

} // namespace

std::shared_ptr<const GameType> gameType(Catalogue catalogue) {
    return std::make_shared<Type>(std::move(catalogue));
}

} // namespace jobhunt::snake
