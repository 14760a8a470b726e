#include "core/options.h"

#include "core/text.h"

namespace jobhunt {

std::string spelt(const std::vector<Rival>& rivals) {
    std::vector<std::string> seats;
    seats.reserve(rivals.size());
    for (const Rival& rival : rivals)
        seats.push_back(wordFor(rival.driver) + (rival.snake.empty() ? "" : ':' + rival.snake));
    return joined(seats, ",");
}

bool readSpelt(std::string_view text, std::vector<Rival>& rivals) {
    std::vector<Rival> read;
    for (const std::string_view seat : text.empty() ? std::vector<std::string_view>() : splitAt(',', text)) {
        const std::vector<std::string_view> parts = splitAt(':', seat);
        const std::optional<Driver> driver = fromWord<Driver>(parts.front());
        if (!driver || parts.size() > 2 || read.size() == kMostRivals)
            return false;
        read.push_back({*driver, parts.size() > 1 ? lowered(parts.back()) : ""});
    }
    rivals = read;
    return true;
}

std::string spelt(const std::vector<std::string>& ids) {
    return joined(ids, ",");
}

bool readSpelt(std::string_view text, std::vector<std::string>& ids) {
    ids.clear();
    for (const std::string_view id : splitAt(',', text))
        if (!trimmed(id).empty())
            ids.push_back(lowered(trimmed(id)));
    return text.empty() || !ids.empty();
}

} // namespace jobhunt
