#include "core/snake/type.h"

#include "core/snake/autopilot.h"
#include "core/snake/floor_file.h"
#include "core/snake/places.h"
#include "core/snake/rival_bot.h"
#include "core/snake/workplaces.h"

namespace jobhunt::snake {
namespace {

constexpr std::uint32_t kFloorStream = 0x20001;
constexpr std::uint32_t kTwistStream = 0x20002;

std::vector<std::string> drawTwists(std::uint32_t seed) {
    std::vector<std::string> ids;
    for (const Twist& twist : Twist::all())
        ids.push_back(twist.label().id);
    Random(seed, kTwistStream).shuffle(ids);
    ids.resize(kWorkplaces.size());
    return ids;
}

std::vector<Floor> floorsOf(const Record& record) {
    std::vector<Floor> floors;
    for (const std::vector<std::string>& rows :
         record.board.empty() ? record.floors : std::vector<std::vector<std::string>>{record.board})
        floors.push_back(floorOf(rows));
    return floors;
}

/// All of them, the first too, each with her species.
std::vector<Rival> seatsOf(const Options& options) {
    std::vector<Rival> seats{{Driver::Human, options.snake}};
    for (const Rival& rival : options.rivals)
        seats.push_back({rival.driver, rival.snake.empty() ? options.snake : rival.snake});
    return seats;
}

/// The open board, and then different floors for as long as there are any.
std::vector<std::vector<std::string>> drawArenas(std::uint32_t seed, const Rules& rules) {
    std::vector<Floor> floors = floorsIn("rivals");
    Random(seed, kFloorStream).shuffle(floors);
    floors.insert(floors.begin(), openArena({rules.width, rules.height}));
    std::vector<std::vector<std::string>> rows(std::min<std::size_t>(floors.size(), rules.lastRound));
    std::ranges::transform(floors.begin(), floors.begin() + std::ssize(rows), rows.begin(), rowsOf);
    return rows;
}

/// The ids that `word` is the squeezed run of, if there are just `count`.
std::vector<std::string> idsIn(std::string_view word, std::size_t count,
                               const std::vector<std::string>& species) {
    for (const std::string& id : species) {
        if (count == 1 && word == squeezed(id))
            return {id};
        if (count == 1 || !word.starts_with(squeezed(id)))
            continue;
        if (std::vector<std::string> rest = idsIn(word.substr(squeezed(id).size()), count - 1, species);
            !rest.empty()) {
            rest.insert(rest.begin(), id);
            return rest;
        }
    }
    return {};
}

class Type final : public GameType {
public:
    explicit Type(Catalogue catalogue) : catalogue_(std::move(catalogue)) {}

    std::vector<std::string_view> options() const override {
        return {"size", "snake", "rules", "pace", "level", "rivals"};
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
        for (Rival& rival : options.rivals)
            if (rival.snake == options.snake)
                rival.snake.clear();
        return options;
    }

    Options completed(const Options& given) const override {
        Options options = given;
        const std::vector<std::string> species = catalogue_.species(options.rules);
        if (options.snake.empty() && !species.empty())
            options.snake = species.front();
        for (const Rival& seat : seatsOf(options))
            if (std::ranges::count(species, seat.snake) == 0)
                throw Error(Message::tr("%1 is not a snake of the %2 rules, which have: %3")
                                .arg(inQuotes(seat.snake))
                                .arg(wordFor(options.rules))
                                .arg(joined(species)));
        return tidied(options);
    }

    Record deal(const Options& options) const override {
        Record record = withoutFloors(options);
        if (options.rules == RuleSet::Ladder)
            for (Random random(options.seed, kFloorStream); const std::string_view workplace : kWorkplaces)
                record.floors.push_back(rowsOf(drawFloor(workplace, random)));
        if (options.rules == RuleSet::Rivals)
            record.floors = drawArenas(options.seed, rulesFrom<Rules>(record.numbers));
        return record;
    }

    Record onBoard(const Options& options, std::string_view file) const override {
        Record record = withoutFloors(options);
        record.board = rowsOf(readFloor(file, catalogue_.hatch(options.snake)->startLength()));
        static_cast<void>(start(record)); // Rivals need room too.
        return record;
    }
    int likeness(std::string_view file) const override { return floorLikeness(file); }

    std::unique_ptr<Session> start(const Record& record) const override {
        const Options& options = record.options;
        const Catalogue catalogue = catalogueOfVersion(catalogue_, record.rulesVersion);
        if (options.rules == RuleSet::Rivals)
            return std::make_unique<SessionOf<Match>>(
                record, Match(catalogue, {rulesFrom<Rules>(record.numbers, record.rulesVersion), options.seed,
                                          seatsOf(options), record.catalogue, floorsOf(record)}));
        return std::make_unique<SessionOf<Game>>(
            record, Game(catalogue,
                         {rulesFrom<Rules>(record.numbers, record.rulesVersion), options.rules, options.seed,
                          options.snake, record.catalogue, floorsOf(record), record.twists}));
    }

    // The autopilot is quick, and a game with its chain of decorators cannot be copied.
    HintSearch hintSearch(const Session& session) const override {
        std::optional<Input> hint =
            isMatch(session) ? hintFor(gameOf<Match>(session)) : hintFor(gameOf<Game>(session));
        return [hint = std::move(hint)](const std::stop_token&) { return std::optional(hint); };
    }

    std::optional<Input> computerReply(const Session& session) const override {
        if (!isMatch(session))
            return std::nullopt;
        const auto& match = gameOf<Match>(session);
        const std::optional<int> chooser = match.chooser();
        return chooser && match.seats()[*chooser].driver != Driver::Human ? hintFor(match) : std::nullopt;
    }

    Result standing(const Session& session, const std::stop_token&) const override {
        Result result = session.result();
        std::vector<std::string> ids;
        for (const Cv::Card& card : (isMatch(session) ? gameOf<Match>(session).seats().front().player.cv()
                                                      : gameOf<Game>(session).cv())
                                        .cards)
            ids.push_back(card.id);
        result["cards"] = joined(ids, " ");
        if (!isMatch(session))
            result["workplace"] = gameOf<Game>(session).itinerary().workplace(gameOf<Game>(session).round());
        return result;
    }

    bool isBetter(const Result& first, const Result& second) const override {
        const std::string mine = textIn(first, "score");
        const std::string other = textIn(second, "score");
        return mine.size() != other.size() ? mine.size() > other.size() : mine > other;
    }

    // The first seat's snake; or every seat's, if they differ.
    std::string codeWord(const Options& options) const override {
        std::string word;
        for (const Rival& seat : seatsOf(options))
            word += seat.snake;
        return std::ranges::all_of(options.rivals, &std::string::empty, &Rival::snake) ? options.snake : word;
    }

    Options withCodeWord(const Options& given, std::string_view word) const override {
        const std::vector<std::string> species = catalogue_.species(given.rules);
        std::vector<std::string> ids = idsIn(word, 1, species);
        if (ids.empty())
            ids = idsIn(word, given.rivals.size() + 1, species);
        if (ids.empty())
            throw Error(Message::tr("%1 is not in this JobHunt's catalogue, which has: %2")
                            .arg(inQuotes(lowered(word)))
                            .arg(joined(species)));
        Options options = given;
        options.snake = ids.front();
        for (std::size_t seat = 1; seat < ids.size(); ++seat)
            options.rivals[seat - 1].snake = ids[seat];
        return options;
    }

private:
    [[nodiscard]] Record withoutFloors(const Options& options) const {
        Record record{.options = options,
                      .numbers = numbersOf(Rules::forSize(options.size)),
                      .catalogue = catalogue_.decorations(options.rules)};
        if (options.rules == RuleSet::Ladder) {
            record.numbers = numbersOf(Rules::forLadder(options.level.value_or(Level::Medium)));
            record.twists = drawTwists(options.seed);
        } else if (options.rules == RuleSet::Rivals) {
            record.numbers = numbersOf(Rules::forRivals(static_cast<int>(options.rivals.size()) + 1));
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
