#pragma once

#include "core/session.h"

#include <iosfwd>

namespace jobhunt::app {

/// Plays a session by commands, one a line, until "quit" or the end of the input.
void playInConsole(Session& session, bool json, std::istream& in, std::ostream& out);

} // namespace jobhunt::app
