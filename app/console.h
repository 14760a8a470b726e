#pragma once

#include "core/session.h"

#include <iosfwd>

namespace jobhunt::app {

/// Plays a session by commands, one a line, until "quit" or the end of the input. Returns why it could
/// not go on, if it could not; the session is whole all the same.
std::optional<Message> playInConsole(Session& session, bool json, std::istream& in, std::ostream& out);

/// The same in a terminal, where the arrows move at once and the board is redrawn in place.
void playInTerminal(Session& session);

} // namespace jobhunt::app
