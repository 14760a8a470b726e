#include "core/snake/type.h"

#include "core/snake/autopilot.h"
#include "core/snake/floor_file.h"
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

class Type final : public GameType {
public:
    explicit Type(Catalogue catalogue) : catalogue_(std::move(catalogue)) {}

    std::vector<std::string_view> options() const override {
        return {"size", "snake", "rules", "pace", "level"};
    }

    Options tidied(const Options& given) const override {
        Options options = given;
        options.level = given.rules == RuleSet::Ladder ? std::optional(given.level.value_or(Level::Medium))
                                                       : std::nullopt;
        if (given.rules == RuleSet::Ladder)
            options.size = BoardSize::Normal; // Its floors have their own.
        return options;
    }

    Options completed(const Options& given) const override {
        Options options = given;
        const std::vector<std::string> species = catalogue_.species(options.rules);
        if (options.snake.empty() && !species.empty())
            options.snake = species.front();
        if (std::ranges::count(species, options.snake) == 0)
            throw Error(Message::tr("%1 is not a snake of the %2 rules, which have: %3")
                            .arg(inQuotes(options.snake))
                            .arg(wordFor(options.rules))
                            .arg(joined(species)));
        return options;
    }

    Record deal(const Options& options) const override {
        Record record = withoutFloors(options);
        if (options.rules == RuleSet::Ladder)
            for (Random random(options.seed, kFloorStream); const std::string_view workplace : kWorkplaces)
                record.floors.push_back(rowsOf(drawFloor(workplace, random)));
        return record;
    }

    Record onBoard(const Options& options, std::string_view file) const override {
        Record record = withoutFloors(options);
        record.board = rowsOf(FloorFile::read(file, catalogue_.hatch(options.snake)->startLength()).floor);
        return record;
    }
    std::vector<Message> notesOn(std::string_view file) const override { return FloorFile::read(file).notes; }
    int likeness(std::string_view file) const override { return FloorFile::likeness(file); }

    std::unique_ptr<Session> start(const Record& record) const override {
        const Options& options = record.options;
        return std::make_unique<SessionOf<Game>>(
            record, Game(catalogue_,
                         {rulesFrom<Rules>(record.numbers, record.rulesVersion), options.rules, options.seed,
                          options.snake, record.catalogue, floorsOf(record), record.twists}));
    }

    // The autopilot is quick, and a game with its chain of decorators cannot be copied.
    HintSearch hintSearch(const Session& session) const override {
        return [hint = hintFor(gameOf<Game>(session))](const std::stop_token&) { return hint; };
    }

    bool isBetter(const Result& first, const Result& second) const override {
        const std::string mine = textIn(first, "score");
        const std::string other = textIn(second, "score");
        return mine.size() != other.size() ? mine.size() > other.size() : mine > other;
    }

    std::string codeWord(const Options& options) const override { return options.snake; }

    Options withCodeWord(const Options& given, std::string_view word) const override {
        const std::vector<std::string> species = catalogue_.species(given.rules);
        const auto id = std::ranges::find(species, word, squeezed);
        if (id == species.end())
            throw Error(Message::tr("%1 is not in this JobHunt's catalogue, which has: %2")
                            .arg(inQuotes(lowered(word)))
                            .arg(joined(species)));
        Options options = given;
        options.snake = *id;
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
