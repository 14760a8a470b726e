// A libFuzzer target for all that the core reads from people: records, boards, floors, share codes and the
// console's commands. tests/figures.md has the command.
#include "core/code_format.h"
#include "core/random.h"
#include "core/record_format.h"
#include "core/share_code.h"

#include <cstdio>
#include <cstdlib>

using namespace jobhunt;

namespace {

const Games& games() {
    static const Games standard = Games::standard();
    return standard;
}

void require(bool holds, const char* claim) {
    if (holds)
        return;
    std::fprintf(stderr, "Not true: %s\n", claim);
    std::abort();
}

/// Only here is an Error a proper answer. One that is thrown anywhere else ends the run.
template <class Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error& error) {
        require(!error.message().text().empty(), "a refusal has a reason");
        return std::nullopt;
    }
}

void checkSaving(const Session& session) {
    const Record record = session.record();
    const Record read = readRecord(textOfRecord(record));
    require(read == record, "a game's record is read as it was written");
    require(resumeSession(read, games())->record() == record, "a game's record gives that game");
}

void checkUndo(Session& session) {
    const Result before = session.result();
    if (!session.canUndo())
        return;
    require(!session.play({Input::Action::Undo}), "an undo that is offered is taken");
    if (!session.canRedo())
        return;
    require(!session.play({Input::Action::Redo}), "a redo that is offered is taken");
    require(session.result() == before, "redo takes back undo");
}

/// Refused inputs are passed over, so that a changed record is still played to its end.
void play(Session& session, const InputLog& inputs) {
    for (const Input& input : inputs) {
        const int count = session.inputCount();
        const bool refused = session.play(input).has_value();
        require(session.inputCount() == count + (refused ? 0 : 1), "just the accepted inputs are recorded");
    }
    checkUndo(session);
    checkSaving(session);
}

void tryRecord(std::string_view bytes) {
    const std::optional<Record> record = unlessRefused([&] { return readRecord(bytes); });
    if (!record)
        return;
    require(readRecord(textOfRecord(*record)) == *record, "a record that is read, written and read is equal");
    const auto session = unlessRefused([&] { return startSession(*record, games()); });
    if (!session)
        return;
    play(**session, record->inputs);
    // With its illegal inputs and its result, as a file is opened. A long one would only halve the speed.
    if (record->inputs.count() < 100)
        unlessRefused([&] { return resumeSession(*record, games()); });
}

void tryBoard(std::string_view bytes, const Options& options) {
    const auto record = unlessRefused([&] { return newRecordOnBoard(options, bytes, games()); });
    if (!record)
        return;
    // As a file they may be refused, where rewards look like labels. As a record's they never are.
    const auto again =
        unlessRefused([&] { return newRecordOnBoard(options, joined(record->board, "\n"), games()); });
    require(!again || again->board == record->board, "a board's rows give no other board");
    static const InputLog walk("rrbddbzyllbuubrdzzyh");
    play(*startSession(*record, games()), walk);
}

void tryBoards(std::string_view bytes) {
    const GameKind likeliest = gameOfBoard(bytes);
    for (const GameKind game : allOf<GameKind>())
        tryBoard(bytes, {.game = game});
    if (likeliest == GameKind::Snake)
        tryBoard(bytes, {.rules = bytes.size() % 2 == 0 ? RuleSet::Ladder : RuleSet::Rivals,
                         .rivals = std::vector<Rival>(1 + bytes.size() % kMostRivals, {Driver::Easy})});
}

void tryCode(std::string_view code) {
    const std::optional<Options> options = unlessRefused([&] { return fromShareCode(code, games()); });
    if (!options)
        return;
    const std::string written = shareCode(*options);
    require(fromShareCode(written, games()) == *options, "the code of some options gives those options");
    // All but the letters that may be typed for digits.
    const auto plain = [](std::string_view text) {
        std::string letters = squeezed(text);
        for (char& letter : letters)
            letter = letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
        return letters;
    };
    require(plain(written) == plain(code), "a code's options give that code");
}

/// Few changed codes pass the check digits, so each is also tried with other fields and the right digits.
void tryCodes(std::string_view bytes) {
    tryCode(bytes);
    Random random(static_cast<std::uint32_t>(std::hash<std::string_view>()(bytes)));
    const auto field = [&](int most) {
        return static_cast<unsigned>(random.chance(50) ? random.between(0, most) : 0);
    };
    for (int tries = 0; tries < 20; ++tries)
        tryCode(writeCode({.word = squeezed(bytes.substr(0, bytes.find('-'))),
                           .seed = static_cast<std::uint32_t>(random.next()),
                           .game = field(3),
                           .size = random.chance(50) ? 1 : field(3),
                           .variant = field(4),
                           .pace = random.chance(50) ? 1 : field(3),
                           .level = field(4),
                           .rivals = {field(5), field(5), field(5)}}));
}

void tryCommands(std::string_view line) {
    for (const Input& input : Input::fromCommands(line))
        require(Input::fromCommand(input.command()) == input, "an input's command gives that input");
}

/// Changed bytes are seldom still a record, so this changes one as a record: a number, or some inputs.
void mutate(Record& record, Random& random) {
    if (random.chance(30) && !record.numbers.empty()) {
        auto& number =
            std::next(record.numbers.begin(), random.between(0, record.numbers.size() - 1))->second;
        number = random.pick<std::int64_t>({0, 1, 3, 10, 64, 1000, number / 2, number + 1, number * 10});
        return;
    }
    static const InputLog kinds("udlrsbzyh(ul)(srd)(ssss)[none][move 1 2][move 3 1][drop 1][drop 9]");
    std::vector<Input> any(kinds.begin(), kinds.end());
    if (!record.catalogue.empty())
        any.push_back(Input::choose(random.pick(record.catalogue), random.between(0, 7)));
    if (!record.doors.empty())
        any.push_back(Input::marking(random.pick(record.doors), random.pick(allOf<DoorMark>())));
    std::vector<Input> inputs(record.inputs.begin(), record.inputs.end());
    auto at = inputs.begin() + random.between(0, inputs.size());
    if (random.chance(30))
        at = std::find_if(at, inputs.end(), std::mem_fn(&Input::isAboutCv));
    for (int count = random.between(1, 6); count > 0; --count)
        at = inputs.insert(at, random.pick(any));
    record.inputs = withInputs(record, inputs).inputs;
}

} // namespace

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    Random random(seed);
    if (auto record =
            random.chance(60) ? unlessRefused([&] { return readRecord({data, size}); }) : std::nullopt) {
        mutate(*record, random);
        return textOfRecord(*record).copy(data, room);
    }
    return LLVMFuzzerMutate(data, size, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view bytes(data, size);
    if (looksLikeRecord(bytes))
        tryRecord(bytes);
    else
        tryBoards(bytes);
    if (size <= 64) {
        tryCodes(bytes);
        tryCommands(bytes);
    }
    return 0;
}
