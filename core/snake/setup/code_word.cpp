#include "core/snake/setup/code_word.h"

#include "core/snake/setup/editions.h"
#include "core/text.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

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

/// Null unless the code has initials. The species of a released edition each have their own.
const ReleasedEdition* editionWithInitials(const Options& options) {
    return options.edition > kFirstEdition && !options.rivals.empty()
               ? releasedEdition(options.rules, options.edition.value_or(0))
               : nullptr;
}

/// Empty unless `word` has an initial for each seat.
std::vector<std::string> idsByInitials(std::string_view word, const Options& options) {
    std::vector<std::string> ids;
    if (const ReleasedEdition* edition = editionWithInitials(options))
        for (const char initial : word)
            std::ranges::copy_if(edition->species, std::back_inserter(ids),
                                 [&](const std::string& id) { return squeezed(id).front() == initial; });
    return ids.size() == word.size() && ids.size() == options.rivals.size() + 1 ? ids
                                                                                : std::vector<std::string>();
}

} // namespace

std::vector<std::string> speciesOf(const Options& options) {
    std::vector<std::string> species{options.snake};
    for (const Rival& rival : options.rivals)
        species.push_back(rival.snake.empty() ? options.snake : rival.snake);
    return species;
}

std::string codeWordOf(const Options& options) {
    if (std::ranges::all_of(options.rivals, &std::string::empty, &Rival::snake))
        return options.snake;
    std::string word;
    for (const std::string& id : speciesOf(options))
        word += editionWithInitials(options) ? id.substr(0, 1) : id;
    return word;
}

Options withSpeciesOf(std::string_view word, Options options, const Catalogue& catalogue) {
    const std::vector<std::string> species = catalogue.allSpecies();
    std::vector<std::string> ids = idsByInitials(word, options);
    if (ids.empty())
        ids = idsIn(word, 1, species);
    if (ids.empty())
        ids = idsIn(word, options.rivals.size() + 1, species);
    if (ids.empty())
        throw Error(Message::tr("%1 is not in this JobHunt's catalogue, which has: %2")
                        .arg(inQuotes(lowered(word)))
                        .arg(joined(species)));
    options.snake = ids.front();
    for (std::size_t seat = 1; seat < ids.size(); ++seat)
        options.rivals[seat - 1].snake = ids[seat];
    return options;
}

} // namespace jobhunt::snake
