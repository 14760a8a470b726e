#include "app/terminal.h"

#include "app/stop_signals.h"

#include <QByteArray>
#include <QtGlobal>

#ifdef Q_OS_UNIX

#include <array>
#include <csignal>
#include <iostream>
#include <poll.h>
#include <string_view>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <utility>

namespace jobhunt::app {
namespace {

constexpr char kEscape = '\x1b';
/// The bytes of one key come together. After this long, Esc was a key of its own.
constexpr int kSequenceMilliseconds = 50;
/// They end the program, or stop it, without unwinding.
constexpr std::array kSignals{SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                              SIGUSR1, SIGUSR2, SIGALRM, SIGTSTP, SIGCONT};

// A signal handler can reach nothing but globals.
termios usual{};
termios immediate{};
std::array<struct sigaction, kSignals.size()> earlier{};

void onTerminalSignal(int number);

void catchSignal(int number) {
    struct sigaction action{};
    action.sa_handler = onTerminalSignal;
    action.sa_flags = number == SIGCONT ? 0 : SA_RESETHAND;
    sigaction(number, &action, nullptr);
}

void onTerminalSignal(int number) {
    const int interrupted = errno;
    if (number == SIGCONT) {
        tcsetattr(STDIN_FILENO, TCSANOW, &immediate);
        catchSignal(SIGTSTP);
    } else {
        tcsetattr(STDIN_FILENO, TCSANOW, &usual);
        raise(number); // It now does what it would have done.
    }
    errno = interrupted;
}

std::optional<char> readByte() {
    char byte = 0;
    ssize_t count = -1;
    while (!stopRequested() && (count = ::read(STDIN_FILENO, &byte, 1)) < 0 && errno == EINTR)
        continue;
    return count == 1 ? std::optional(byte) : std::nullopt;
}

/// What follows an Esc, up to its last byte.
std::string readSequence() {
    std::string sequence;
    for (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, kSequenceMilliseconds) > 0;) {
        sequence += readByte().value_or('~');
        const bool opens = sequence == "[" || sequence == "O";
        if (!opens && (sequence.size() == 1 || sequence.back() >= '@'))
            break;
    }
    return sequence;
}

/// The arrows, and then PageUp, PageDown, Home and End, as the common terminals spell them.
std::string_view moveFor(std::string_view sequence) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> moves{{{"A", "u"},
                                                                                   {"B", "d"},
                                                                                   {"D", "l"},
                                                                                   {"C", "r"},
                                                                                   {"5~", "u"},
                                                                                   {"6~", "d"},
                                                                                   {"H", "l"},
                                                                                   {"1~", "l"},
                                                                                   {"7~", "l"},
                                                                                   {"F", "r"},
                                                                                   {"4~", "r"},
                                                                                   {"8~", "r"}}};
    for (const auto& [ending, move] : moves)
        if (!sequence.empty() && sequence.substr(1) == ending)
            return move;
    return {};
}

void eraseLastCharacter(std::string& line) {
    while (!line.empty() && (static_cast<unsigned char>(line.back()) & 0xC0U) == 0x80U)
        line.pop_back(); // the rest of a character in UTF-8
    if (!line.empty()) {
        line.pop_back();
        std::cout << "\b \b";
    }
}

} // namespace

bool Terminal::isThere() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && qgetenv("TERM") != "dumb" &&
           tcgetattr(STDIN_FILENO, &usual) == 0;
}

std::optional<Size> Terminal::size() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0)
        return std::nullopt;
    return Size{size.ws_col, size.ws_row};
}

Terminal::Terminal() {
    tcgetattr(STDIN_FILENO, &usual);
    immediate = usual;
    immediate.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    immediate.c_cc[VMIN] = 1;
    immediate.c_cc[VTIME] = 0;
    for (std::size_t index = 0; index < kSignals.size(); ++index)
        if (sigaction(kSignals[index], nullptr, &earlier[index]) == 0 && earlier[index].sa_handler != SIG_IGN)
            catchSignal(kSignals[index]);
    tcsetattr(STDIN_FILENO, TCSANOW, &immediate);
}

Terminal::~Terminal() {
    for (std::size_t index = 0; index < kSignals.size(); ++index)
        sigaction(kSignals[index], &earlier[index], nullptr);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
}

std::optional<std::string> Terminal::readCommand() {
    std::cout << line_ << std::flush;
    while (const std::optional<char> byte = readByte()) {
        const auto is = [&](int key) { return static_cast<cc_t>(*byte) == usual.c_cc[key]; };
        if (*byte == '\n' || *byte == '\r')
            return std::exchange(line_, {});
        if (is(VEOF) && line_.empty())
            break;
        if (*byte == kEscape) {
            if (const std::string_view move = moveFor(readSequence()); !move.empty())
                return std::string(move);
        } else if (is(VERASE) || *byte == '\b' || *byte == '\x7f') {
            eraseLastCharacter(line_);
        } else if (is(VKILL)) {
            while (!line_.empty())
                eraseLastCharacter(line_);
        } else if ((static_cast<unsigned char>(*byte) >= ' ' || *byte == '\t') &&
                   line_.size() < kLongestLine) {
            line_ += *byte == '\t' ? ' ' : *byte;
            std::cout << line_.back();
        }
        std::cout.flush();
    }
    return std::nullopt;
}

} // namespace jobhunt::app

#else

bool jobhunt::app::Terminal::isThere() {
    return false;
}

std::optional<jobhunt::Size> jobhunt::app::Terminal::size() {
    return std::nullopt;
}

jobhunt::app::Terminal::Terminal() = default;
jobhunt::app::Terminal::~Terminal() = default;

std::optional<std::string> jobhunt::app::Terminal::readCommand() {
    return std::nullopt;
}

#endif
