#pragma once

#include <QObject>

#include <functional>

namespace jobhunt::app {

/// Calls `found` if the system has something like a gamepad, now or whenever its devices change, for as long
/// as `owner` lives. It waits without waking, so that SDL need not be loaded to look.
void watchForPads(QObject* owner, const std::function<void()>& found);

} // namespace jobhunt::app
