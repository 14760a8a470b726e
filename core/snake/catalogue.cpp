#include "core/snake/catalogue.h"

#include "core/input.h"
#include "core/message.h"

#include <algorithm>
#include <cmath>

namespace jobhunt::snake {
namespace {

OfferedIn flagOf(RuleSet rules) {
    switch (rules) {
    case RuleSet::Classic: return OfferedIn::Classic;
    case RuleSet::Career: return OfferedIn::Career;
    case RuleSet::Rivals:
    case RuleSet::Ladder: return OfferedIn::Ladder;
    }
    return OfferedIn::Retired;
}

bool changesTiming(const Snake& snake) {
    return snake.speed() != 100 || snake.offerTime() != 100;
}

} // namespace

Error failureOf(const Label& culprit) {
    const Message failure = Message::tr("the card %1 failed: %2").arg(inQuotes(culprit.id));
    try {
        throw;
    } catch (const Error& error) {
        return Error(failure.arg(error.message()));
    } catch (const std::exception& error) {
        return Error(failure.arg(error.what()));
    } catch (...) {
        return Error(failure.arg("?"));
    }
}

void checkAnswers(const Snake& snake) {
    askSafely(snake, [](const Snake& asked) {
        constexpr double mostLogarithm = 100'000; // A card that squares would soon fill the memory.
        const Multiplier multiplier = asked.multiplier();
        if (!multiplier.positive())
            throw Error(Message::tr("its multiplier is %1, but must be positive").arg(multiplier.text()));
        if (std::abs(multiplier.logarithm()) > mostLogarithm)
            throw Error(Message::tr("its multiplier has too many digits"));
        return std::tuple(asked.startLength(), asked.hunger(), asked.speed(), asked.offerTime(),
                          asked.wraps());
    });
}

void Catalogue::checkNew(const Snake& snake) const {
    const std::string id = snake.label().id;
    if (!isId(id) || id == Input::kNoChoice)
        throw Error(
            Message::tr("%1 cannot be an id: use a-z, 0-9, - and _, begin with a letter, and avoid \"none\"")
                .arg(inQuotes(id)));
    if (std::ranges::count(species_, id, &Row::id) + std::ranges::count(decorations_, id, &Row::id) > 0)
        throw Error(Message::tr("the catalogue already has the id %1").arg(inQuotes(id)));
    checkAnswers(snake);
}

void Catalogue::addSpeciesRow(Row row) {
    const SnakePointer snake = row.makeSpecies();
    checkNew(*snake);
    if (snake->startLength() < 1 || snake->startLength() > kLongestStart)
        throw Error(Message::tr("%1 must start with 1 to %2 squares")
                        .arg(inQuotes(snake->label().id))
                        .arg(kLongestStart));
    row.id = snake->label().id;
    for (const Row& other : species_)
        if (squeezed(other.id) == squeezed(row.id))
            throw Error(Message::tr("%1 and %2 would begin their game codes with the same word")
                            .arg(inQuotes(other.id))
                            .arg(inQuotes(row.id)));
    row.changesTiming = changesTiming(*snake);
    species_.push_back(std::move(row));
}

void Catalogue::addDecorationRow(Row row) {
    const SnakePointer snake = row.make(std::make_unique<Mannequin>());
    checkNew(*snake);
    if (row.acts && snake->label().description.empty())
        throw Error(Message::tr("%1 acts, so its label needs a third part that tells the player how")
                        .arg(inQuotes(snake->label().id)));
    row.id = snake->label().id;
    row.uses = snake->uses();
    row.changesTiming = changesTiming(*snake);
    decorations_.push_back(std::move(row));
}

std::vector<std::string> Catalogue::offered(const std::vector<Row>& rows, RuleSet rules) {
    std::vector<std::string> ids;
    for (const Row& row : rows)
        if ((row.rules | flagOf(rules)) == row.rules &&
            (rules != RuleSet::Rivals || !(row.notes.soloOnly || row.changesTiming)))
            ids.push_back(row.id);
    return ids;
}

std::string Catalogue::signatureOf(std::string_view speciesId) const {
    const auto row = std::ranges::find(decorations_.rbegin(), decorations_.rend(), speciesId, &Row::owner);
    return row == decorations_.rend() ? std::string() : row->id;
}

std::string Catalogue::ownerOf(std::string_view decorationId) const {
    const auto row = std::ranges::find(decorations_, decorationId, &Row::id);
    return row == decorations_.end() ? std::string() : row->owner;
}

std::vector<RuleSet> Catalogue::rulesOffering(const std::string& id) const {
    std::vector<RuleSet> offering;
    for (const RuleSet rules : allOf<RuleSet>())
        if (std::ranges::count(species(rules), id) + std::ranges::count(decorations(rules), id) > 0 ||
            (rules == RuleSet::Ladder && !ownerOf(id).empty()))
            offering.push_back(rules);
    return offering;
}

std::string Catalogue::className(std::string_view id) const {
    const Row& row = rowOf(std::ranges::count(species_, id, &Row::id) > 0 ? species_ : decorations_, id);
    // A known name shows what this compiler writes before and after the name of a class.
    const std::string_view known = "double";
    const std::string_view sample = nameHolding<double>();
    const std::string_view name =
        row.type.substr(sample.find(known), row.type.size() + known.size() - sample.size());
    return std::string(name.substr(name.find_last_of(": ", name.find('<')) + 1));
}

std::vector<std::string> Catalogue::idsOf(const std::vector<Row>& rows) {
    std::vector<std::string> ids(rows.size());
    std::ranges::transform(rows, ids.begin(), &Row::id);
    return ids;
}

const Catalogue::Row& Catalogue::rowOf(const std::vector<Row>& rows, std::string_view id) {
    if (const auto row = std::ranges::find(rows, id, &Row::id); row != rows.end())
        return *row;
    throw Error(
        Message::tr(
            "%1 is not in this JobHunt's catalogue: it has no row in my_cards.h or standard_catalogue.cpp. The rows are: %2")
            .arg(inQuotes(id))
            .arg(joined(idsOf(rows))));
}

SnakePointer Catalogue::newSnake(std::string_view speciesId) const {
    return rowOf(species_, speciesId).makeSpecies();
}

SnakePointer Catalogue::decorate(SnakePointer snake, std::string_view decorationId, int count) const {
    const Row& row = rowOf(decorationId);
    snake = withCount(count, row.make(std::move(snake)));
    if (!row.released)
        checkAnswers(*snake);
    return snake;
}

SnakePointer Catalogue::sample(std::string_view decorationId) const {
    return decorate(std::make_unique<Mannequin>(), decorationId);
}

} // namespace jobhunt::snake
