#pragma once

#include "core/game_type.h"
#include "core/snake/catalogue.h"

namespace jobhunt::snake {

/// JobHunt, as the shared code sees it.
std::shared_ptr<const GameType> gameType(Catalogue catalogue);

/// Whether a session of JobHunt holds a Match, and not a Game.
inline bool isMatch(const Session& session) {
    return session.options().rules == RuleSet::Rivals;
}

} // namespace jobhunt::snake
