#include "ui/snake/texts/families.h"

#include "core/snake/cards/rehearsal.h"

#include <QObject>

namespace jobhunt::ui {

Family Family::of(const snake::Catalogue& catalogue, const std::string& id) {
    const snake::SnakePointer sample = catalogue.sample(id);
    const snake::Layer layer = sample->layers().back();
    const auto [bonuses, acts, counts] = rehearse(*sample, {});
    if (!counts.empty() || (catalogue.rowOf(id).acts && acts.empty()))
        return {QObject::tr("Changes as she plays"), 0xA3285E};
    if (std::ranges::count(acts, snake::Request::Pay, &snake::Act::request) > 0)
        return {QObject::tr("Pays for play"), 0xB85400};
    if (!acts.empty())
        return {QObject::tr("Acts on the board"), 0x17766B};
    if (layer.operation == snake::Operation::Plus)
        return {QObject::tr("Adds"), 0x3B7A2A};
    return layer.hasOwnRule ? Family{QObject::tr("Reads the chain"), 0x6B46B8}
                            : Family{QObject::tr("Multiplies"), 0x2563AE};
}

} // namespace jobhunt::ui
