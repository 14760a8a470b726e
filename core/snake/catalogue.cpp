#include "core/snake/catalogue.h"

#include "core/input.h"
#include "core/message.h"
#include "core/snake/species.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

/// Something for a decoration to wrap outside a game.
class Mannequin final : public Species {
public:
    explicit Mannequin(Multiplier multiplier = 1_x) : multiplier_(std::move(multiplier)) {}
    Label label() const override { return {"mannequin", "Mannequin"}; }
    Multiplier multiplier() const override { return multiplier_; }
    int startLength() const override { return kBaseLength; }

private:
    Multiplier multiplier_;
};

} // namespace

void Catalogue::checkNew(const Snake& snake) const {
    const std::string id = snake.label().id;
    if (!isId(id) || id == Input::kNoChoice)
        throw Error(
            Message::tr("%1 cannot be an id: use a-z, 0-9, - and _, begin with a letter, and avoid \"none\"")
                .arg(inQuotes(id)));
    if (std::ranges::count(species_, id, &Row::id) + std::ranges::count(decorations_, id, &Row::id) > 0)
        throw Error(Message::tr("the catalogue already has the id %1").arg(inQuotes(id)));
    if (!snake.multiplier().positive())
        throw Error(Message::tr("the multiplier of %1 is %2, but must be positive")
                        .arg(inQuotes(id))
                        .arg(snake.multiplier().text()));
}

void Catalogue::addSpeciesRow(OfferedIn rules, Factory make) {
    const SnakePointer snake = make(nullptr);
    checkNew(*snake);
    if (snake->startLength() < 1 || snake->startLength() > kLongestStart)
        throw Error(Message::tr("%1 must start with 1 to %2 squares")
                        .arg(inQuotes(snake->label().id))
                        .arg(kLongestStart));
    for (const Row& row : species_)
        if (squeezed(row.id) == squeezed(snake->label().id))
            throw Error(Message::tr("%1 and %2 would begin their game codes with the same word")
                            .arg(inQuotes(row.id))
                            .arg(inQuotes(snake->label().id)));
    species_.push_back({snake->label().id, rules, make});
}

void Catalogue::addDecorationRow(OfferedIn rules, Factory make) {
    const SnakePointer snake = make(std::make_unique<Mannequin>());
    checkNew(*snake);
    // The likeliest slip is to return the decoration's own number and forget the wrapped snake's.
    if (make(std::make_unique<Mannequin>(7_x))->multiplier() != snake->multiplier() * 7_x)
        throw Error(Message::tr("the multiplier of %1 must be the wrapped snake's times a number")
                        .arg(inQuotes(snake->label().id)));
    decorations_.push_back({snake->label().id, rules, make});
}

std::vector<std::string> Catalogue::offered(const std::vector<Row>& rows, RuleSet rules) {
    const OfferedIn wanted = rules == RuleSet::Classic ? OfferedIn::Classic : OfferedIn::Career;
    std::vector<std::string> ids;
    for (const Row& row : rows)
        if (row.rules == wanted || row.rules == OfferedIn::Both)
            ids.push_back(row.id);
    return ids;
}

Catalogue::Factory Catalogue::factoryOf(const std::vector<Row>& rows, std::string_view id) {
    if (const auto row = std::ranges::find(rows, id, &Row::id); row != rows.end())
        return row->make;
    std::vector<std::string> known(rows.size());
    std::ranges::transform(rows, known.begin(), &Row::id);
    throw Error(Message::tr("%1 is not in this JobHunt's catalogue, which has: %2")
                    .arg(inQuotes(id))
                    .arg(joined(known)));
}

Catalogue::SnakePointer Catalogue::hatch(std::string_view speciesId) const {
    return factoryOf(species_, speciesId)(nullptr);
}

Catalogue::SnakePointer Catalogue::decorate(SnakePointer snake, std::string_view decorationId) const {
    return factoryOf(decorations_, decorationId)(std::move(snake));
}

Catalogue::SnakePointer Catalogue::sample(std::string_view decorationId) const {
    return decorate(std::make_unique<Mannequin>(), decorationId);
}

} // namespace jobhunt::snake
