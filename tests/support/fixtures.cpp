#include "tests/support/fixtures.h"

#include "core/snake/decorations.h"
#include "core/snake/floor/floor_file.h"
#include "core/snake/rivals/rival_bot.h"
#include "core/snake/species.h"

#include <QFile>

namespace jobhunt::test {

snake::Catalogue classicCatalogue() {
    using namespace snake;
    Catalogue catalogue;
    catalogue.addSpecies<Python>(OfferedIn::Classic | OfferedIn::Career);
    catalogue.addSpecies<Anaconda>(OfferedIn::Classic | OfferedIn::Career);
    catalogue.addDecoration<ForeignLanguage>(OfferedIn::Classic | OfferedIn::Career);
    catalogue.addDecoration<TrainingCertificate>(OfferedIn::Classic | OfferedIn::Career);
    catalogue.addDecoration<Internship>(OfferedIn::Classic | OfferedIn::Career);
    return catalogue;
}

Games classicGames() {
    return Games(classicCatalogue());
}

namespace {

struct Layout {
    Pose pose;
    std::vector<snake::Item> items{};
};

/// A match with a computer in the first seat too.
class ComputersMatch final : public snake::Match {
public:
    ComputersMatch(const snake::Catalogue& catalogue, const Setup& setup, Driver first,
                   const std::vector<Rival>& rivals)
        : Match(catalogue, setup, rivals) {
        seats_.front().driver = first;
    }
};

Layout layoutOf(const std::vector<std::string>& rows, snake::Rules& rules, int stamina, int offers) {
    rules.width = std::max(12, static_cast<int>(rows[0].size()));
    rules.height = std::max(10, static_cast<int>(rows.size()));
    Layout layout{{.body = {}, .stamina = stamina, .offers = offers}};
    std::map<int, Position> body;
    for (const Position square :
         Size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}.squares()) {
        const char symbol = rows[square.y][square.x];
        if (const std::size_t heading = std::string_view("^v<>").find(symbol);
            heading != std::string_view::npos) {
            layout.pose.heading = static_cast<Direction>(heading);
            body[0] = square;
        } else if (const std::size_t kind = std::string_view("JF*!").find(symbol);
                   kind != std::string_view::npos) {
            const snake::Time time(symbol == 'J' ? rules.offerUs : rules.foodUs);
            layout.items.push_back({static_cast<snake::ItemKind>(kind), square, time, time});
        } else if (symbol >= 'a') {
            body[symbol] = square;
        }
    }
    for (const auto& part : body)
        layout.pose.body.push_back(part.second);
    return layout;
}

} // namespace

PosedGame snakeOn(const std::vector<std::string>& rows, int stamina, int offers) {
    snake::Rules rules;
    const Layout layout = layoutOf(rows, rules, stamina, offers);
    return {classicCatalogue(),
            {.rules = rules,
             .species = "python",
             .decorations = classicCatalogue().decorations(RuleSet::Classic)},
            {layout.pose},
            layout.items};
}

PosedLadder ladderOn(const std::vector<std::string>& rows, const std::vector<std::string>& cards, int stamina,
                     int offers, const snake::Catalogue& catalogue) {
    snake::LadderRules rules{{.offersPerRound = 8}};
    rules.lastRound = 12;
    rules.cvSize = 6;
    Layout layout = layoutOf(rows, rules, stamina, offers);
    layout.pose.cards = cards;
    return {catalogue,
            {.rules = rules, .ruleSet = RuleSet::Ladder, .species = "python", .decorations = cards},
            {layout.pose},
            layout.items,
            Twists()};
}

snake::Floor floorIn(const std::vector<std::string>& rows) {
    const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    std::map<char, std::vector<Position>> found;
    for (const Position square : size.squares())
        found[rows[square.y][square.x]].push_back(square);
    std::vector<snake::Floor::Lift> lifts;
    if (found.contains('A'))
        lifts.push_back({found['A'][0], found['A'][1]});
    return {size, found['#'], lifts, found['>'].at(0)};
}

PosedLadder interviewOn(const std::vector<std::string>& rows, const std::string& twist, int salary,
                        int offers, snake::LadderRules rules) {
    rules.workplaceRounds = 1;
    rules.salary1 = salary;
    const Layout layout = layoutOf(rows, rules, 100, offers);
    return {snake::Catalogue::standard(),
            {.rules = rules,
             .ruleSet = RuleSet::Ladder,
             .species = "python",
             .decorations = {"language"},
             .floors = {floorIn(rows)}},
            {layout.pose},
            layout.items,
            twist.empty() ? Twists() : Twists{twist}};
}

std::unique_ptr<Session> atChoice(const std::vector<std::string>& offered,
                                  const std::vector<std::string>& worn, const snake::Catalogue& catalogue) {
    Record record =
        newRecord({.seed = 2, .rules = RuleSet::Ladder, .edition = kFirstEdition}, Games(catalogue));
    record.catalogue = offered;
    record.numbers["career_choices"] = std::ssize(offered);
    record.numbers["offers_per_round"] = 3;
    for (const char* salary : {"salary_1", "salary_2", "salary_3", "salary_4"})
        record.numbers.erase(salary);
    record.twists.clear();
    auto session = startSession(record, Games(catalogue));
    const auto choosing = [&] { return gameOf<snake::Game>(*session).status() == snake::Status::Choosing; };
    playWell(*session, choosing);
    for (const std::string& id : worn) {
        if (const Refusal refusal = session->play(Input::choose(id)))
            throw Error(*refusal);
        playWell(*session, choosing);
    }
    return session;
}

std::unique_ptr<snake::Match> playMatch(std::uint32_t seed, const std::vector<Driver>& levels,
                                        int untilRound) {
    static const Games games = Games::standard();
    const Record record = newRecord(
        {.seed = seed, .rules = RuleSet::Rivals, .rivals = std::vector<Rival>(levels.size() - 1)}, games);
    snake::Match::Setup setup{rulesFrom<snake::MatchRules>(record.numbers), RuleSet::Rivals, seed, "python",
                              record.catalogue};
    for (const std::vector<std::string>& rows : record.floors)
        setup.floors.push_back(snake::floorOf(rows));
    std::vector<Rival> rivals(levels.size() - 1);
    std::transform(levels.begin() + 1, levels.end(), rivals.begin(),
                   [](Driver level) { return Rival{level}; });
    auto match = std::make_unique<ComputersMatch>(games.catalogue(), setup, levels.front(), rivals);
    while (!match->over() && match->round() != untilRound)
        if (const Refusal refusal = match->apply(match->completed(hintFor(*match).value())).refusal)
            throw Error(*refusal);
    return match;
}

std::vector<Input> inputs(const std::string& text) {
    std::vector<Input> all;
    std::ranges::copy(InputLog(text), std::back_inserter(all));
    return all;
}

std::string play(Session& session, const std::string& text) {
    for (const Input& input : inputs(text))
        if (const Refusal refusal = session.play(input))
            return refusal->text();
    return {};
}

std::unique_ptr<Session> newSession(const Options& options, const snake::Catalogue& catalogue) {
    return startSession(newRecord(options, Games(catalogue)), Games(catalogue));
}

std::unique_ptr<Session> sessionOn(GameKind game, const std::string& board, Opponent opponent) {
    return startSession(newRecordOnBoard({.game = game, .opponent = opponent}, board), classicGames());
}

void playWell(Session& session, const std::function<bool()>& done) {
    while (!session.over() && !(done && done()))
        if (const Refusal refusal = session.play(hintFor(session).value()))
            throw Error(*refusal);
}

void playAtRandom(Session& session, std::uint32_t seed, int tries) {
    Random random(seed);
    const std::vector<Input> any =
        inputs(session.options().rules == RuleSet::Ladder
                   ? "udlrsh[none][move 1 2][move 3 1][drop 2][new hand][buy language]"
                   : "udlrudlrsbbzh[language][none]");
    const int sense = session.options().game == GameKind::Snake ? 97 : 10;
    for (int count = 0; count < tries; ++count)
        session.play(random.chance(sense) ? hintFor(session).value_or(Input{}) : random.pick(any));
}

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

std::string sourceFile(const std::string& path) {
    QFile file(QString::fromStdString(JOBHUNT_SOURCE_DIR "/" + path));
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path);
    return file.readAll().toStdString();
}

} // namespace jobhunt::test
