#pragma once

#include "ui/storage/loading.h"

#include <QDateTime>
#include <QStringList>

#include <cstdint>

namespace jobhunt::app {

/// A wrong call, as against a file that cannot be used.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What the command line asks for.
struct Call {
    enum class Command : std::uint8_t {
        Help,
        Version,
        Home,
        Game,
        Demo,
        Open,
        Console,
        Deal,
        Solve,
        Replay,
        Cards
    };

    Command command = Command::Home;
    Options options{};
    bool paceGiven = false;
    std::optional<QDateTime> dailyAt{}; ///< When --daily looked at the clock.

    bool json = false;
    bool errorsInWindow = false;
    QString file{}; ///< The one that is opened, replayed or resumed.
    QString board{};
    QString save{};
    QStringList forQt{}; ///< What a session manager adds when it starts the program again.

    /// `arguments` begin with the program's name. Throws UsageError.
    static Call parse(const QStringList& arguments, const Games& games);

    /// The new game that the options describe, on the typed board if there is one. Throws Error.
    [[nodiscard]] ui::LoadedGame newGame(const Games& games) const;
};

std::string helpText(const Games& games);

// These carry a call out, and throw Error for a file that cannot be used.
/// console, deal, solve and replay. They touch neither the settings nor the scores.
void runInTerminal(const Call& call, const Games& games);
/// Returns the exit status.
int runInWindow(const Call& call, const Games& games, char* programName);

} // namespace jobhunt::app
