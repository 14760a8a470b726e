#pragma once

#include <functional>

class QObject;

// SIGTERM, SIGINT and SIGHUP ask the program to stop, and must not cost the game. Where the system has no
// such signals, these do nothing.
namespace jobhunt::app {

/// From now on such a signal ends a blocking read, and makes stopRequested() true. A closed pipe is only an
/// error.
void catchStopSignals();
bool stopRequested();

/// The same, and `action` is called from the event loop.
void onStopSignal(QObject* owner, std::function<void()> action);

} // namespace jobhunt::app
