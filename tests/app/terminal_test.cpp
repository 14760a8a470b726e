#include "core/text.h"
#include "tests/support/program_runner.h"

#include <QJsonArray>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#endif

using namespace jobhunt::test;

namespace {

#ifdef Q_OS_UNIX
/// The program on a pseudo-terminal of its own.
class OnTerminal {
public:
    OnTerminal(ProgramRunner& runner, const QString& arguments) : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
        if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0)
            throw std::runtime_error("no pseudo-terminal");
        slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY);
        process.setChildProcessModifier([this] {
            dup2(slave_, STDIN_FILENO);
            dup2(slave_, STDOUT_FILENO);
        });
        runner.start(process, JOBHUNT_PROGRAM, QProcess::splitCommand(arguments));
        type({});
    }
    OnTerminal(const OnTerminal&) = delete;
    OnTerminal& operator=(const OnTerminal&) = delete;
    ~OnTerminal() {
        close(slave_);
        close(master_);
    }

    void send(const std::string& keys) const {
        QCOMPARE(write(master_, keys.data(), keys.size()), std::ssize(keys));
    }

    /// Returns what is printed up to the next prompt.
    std::string type(const std::string& keys) const {
        constexpr int patience = 20'000;
        send(keys);
        std::string seen;
        char byte = 0;
        for (pollfd output{master_, POLLIN, 0};
             !seen.ends_with("\n> ") && poll(&output, 1, patience) > 0 && read(master_, &byte, 1) == 1;)
            seen += byte;
        return seen;
    }

    void resize(unsigned short columns, unsigned short rows) const {
        const winsize size{rows, columns, 0, 0};
        QCOMPARE(ioctl(master_, TIOCSWINSZ, &size), 0);
    }

    [[nodiscard]] bool isAsUsual() const {
        termios state{};
        return tcgetattr(slave_, &state) == 0 && (state.c_lflag & ICANON) != 0 && (state.c_lflag & ECHO) != 0;
    }

    QProcess process;

private:
    int master_;
    int slave_ = -1;
};
#endif

} // namespace

class TerminalTest : public QObject, ProgramRunner {
    Q_OBJECT

private slots:
    void initTestCase() {
        write("board.txt", "H.#.Q\n.....");
        qputenv("TERM", "xterm");
    }

    void keysMoveAtOnceAndEnterBreaks() {
#ifdef Q_OS_UNIX
        OnTerminal quest(*this, "console quest --board board.txt");
        for (int steps = 0; const char* key : {"\x1b[C", "\x1b[6~", "\x1bOH", "\x1b[5~", "\x1b[F"})
            VERIFY_CONTAINS(quest.type(key), "Steps " + std::to_string(++steps));
        VERIFY_CONTAINS(quest.type("\x1bOC"), "\x1b[H\x1b[J");
        VERIFY_CONTAINS(quest.type("\r"), "Points 10");
        VERIFY_CONTAINS(quest.type("r rx\x7f r\r"), "reached the queen");

        OnTerminal snake(*this, "console snake --seed 1");
        VERIFY_CONTAINS(snake.type("\x1b[A"), " ^ ");
        quest.send("quit\r");
        snake.send("\x04");
        QVERIFY(quest.process.waitForFinished() && snake.process.waitForFinished());
        QVERIFY(quest.isAsUsual() && snake.isAsUsual());
#else
        QSKIP("Only Unix terminals take single keys.");
#endif
    }

    void theTextsGiveWayToTheBoard() {
#ifdef Q_OS_UNIX
        OnTerminal quest(*this, "console quest --seed 3 --level hard");
        quest.resize(80, 40);
        quest.type("r\r");
        VERIFY_CONTAINS(quest.type("undo\r"), "Commands: ");
        quest.resize(80, 23);
        const std::string screen = quest.type("redo\r");
        VERIFY_CONTAINS(screen, "Type help");
        const std::vector<std::string_view> rows = jobhunt::splitAt('\n', screen);
        QVERIFY(rows.size() <= 23 && std::ranges::max(rows, {}, &std::string_view::size).size() <= 80);
        VERIFY_CONTAINS(quest.type("help\r"), "Some walls are hidden");
        quest.send("quit\r");
        QVERIFY(quest.process.waitForFinished());
#else
        QSKIP("Only Unix terminals take single keys.");
#endif
    }

    void helpRepeatsTheIntroductionExceptInJson() {
        const std::string out = run("console gems --seed 1", "HELP\n").out;
        QVERIFY(out.find("Commands: ") < out.rfind("Commands: "));
        QVERIFY(run("console gems --seed 1 --json", "help\n").state(1).contains("error"));
    }

    void theTerminalIsRestoredAfterASignal() {
#ifdef Q_OS_UNIX
        for (const int signal : {SIGTERM, SIGHUP, SIGUSR1}) {
            OnTerminal gems(*this, "console gems --seed 1");
            QVERIFY(!gems.isAsUsual());
            kill(static_cast<pid_t>(gems.process.processId()), signal);
            gems.process.waitForFinished();
            QVERIFY(gems.process.state() == QProcess::NotRunning && gems.isAsUsual());
        }
#else
        QSKIP("Only Unix terminals take single keys.");
#endif
    }

    void theAnswerOfSolveCanBePasted() {
        const QByteArray line =
            QByteArray::fromStdString(run("solve quest --seed 4 --level hard").out).split('\n').at(1);
        const Run game = run("console quest --seed 4 --level hard", line + '\n');
        VERIFY_CONTAINS(game.out, "D door");
        VERIFY_CONTAINS(game.out, "Stars: 3 of 3");
        QVERIFY(run("console quest --seed 4 --json", "u d\n").state(1).contains("error"));
    }

    void theStateHasDoorsAndSigns() {
        const Run game = run("console quest --seed 4 --level easy --json", "hint\n");
        const QJsonObject sign = game.state(0)["signs"][0].toObject();
        QVERIFY(sign["at"].isArray() && sign["hidden"].isDouble() &&
                game.state(0)["doors"].toArray().contains(sign["doors"][0]));
        VERIFY_CONTAINS(game.state(1)["why"].toString().toStdString(), "To note it: mark ");
        VERIFY_CONTAINS(run("console quest --board board.txt --level easy").error,
                        "a level is a kind of deal");
    }
};

QTEST_GUILESS_MAIN(TerminalTest)
#include "terminal_test.moc"
