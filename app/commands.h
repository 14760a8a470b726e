#pragma once

#include "app/command_line.h"

// Each carries a call out, and throws Error for a file that cannot be used.
namespace jobhunt::app {

/// console, deal, solve and replay. They touch neither the settings nor the scores.
void runInTerminal(const Call& call, const Games& games);

/// Returns the exit status.
int runInWindow(const Call& call, const Games& games, char* programName);

} // namespace jobhunt::app
