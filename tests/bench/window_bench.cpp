#include "core/record_format.h"
#include "tests/support/window_driver.h"
#include "ui/storage/score_folder.h"

#include <QDir>
#include <QTableView>

#include <benchmark/benchmark.h>

namespace {

using namespace jobhunt;
using namespace jobhunt::test;
using namespace std::chrono_literals;

/// A data folder with 5,000 finished games of JobHunt, all in one table.
QString crowdedFolder() {
    static const QTemporaryDir folder;
    if (QDir(folder.path()).mkdir("scores")) {
        for (std::uint32_t seed = 0; seed < 5000; ++seed) {
            const auto session = newSession({.seed = seed});
            playWell(*session,
                     [&] { return gameOf<snake::Game>(*session).round() > static_cast<int>(seed % 5); });
            while (!session->over())
                play(*session, gameOf<snake::Game>(*session).choices().empty() ? "s" : "[none]");
            QFile file(folder.filePath(QString("scores/%1.jobhunt").arg(seed)));
            if (file.open(QIODevice::WriteOnly))
                file.write(textOfRecord(session->record()).c_str());
        }
    }
    return folder.path();
}

/// Until the home page shows the bests, which are read from their index after the first frame.
void startUp(benchmark::State& state) {
    const QString folder = state.range(0) > 0 ? crowdedFolder() : QString();
    static_cast<void>(WindowDriver(classicCatalogue(), folder)); // It makes the index.
    while (state.KeepRunning())
        const WindowDriver w(classicCatalogue(), folder);
}
BENCHMARK(startUp)->ArgName("games")->Arg(0)->Arg(5000)->Unit(benchmark::kMillisecond)->UseRealTime();

void openScores(benchmark::State& state) {
    WindowDriver w(classicCatalogue(), crowdedFolder());
    while (state.KeepRunning()) {
        if (state.range(0) == 0)
            QFile::remove(w.folder + "/scores/" + ui::ScoreFolder::kCacheName);
        w.trigger("scores");
        state.counters["rows"] = w.find<QTableView>()->model()->rowCount();
        w.press(Qt::Key_Escape);
    }
}
BENCHMARK(openScores)
    ->ArgName("indexed")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

void frame(benchmark::State& state) {
    WindowDriver w;
    const auto session = newSession({.seed = 2});
    playWell(*session, [&] { return gameOf<snake::Game>(*session).body().length() >= state.range(1); });
    w.window.resize(static_cast<int>(state.range(0) * 16 / 9), static_cast<int>(state.range(0)));
    w.window.director().play(session->record(), {.isDemo = true});
    w.settle();
    while (state.KeepRunning()) {
        w.clock.pass(16ms);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents(); // The scene's changes reach the view one round later.
    }
}
BENCHMARK(frame)
    ->ArgNames({"height", "length"})
    ->ArgsProduct({{1080, 2160}, {3, 153}})
    ->Iterations(600)
    ->Unit(benchmark::kMillisecond);

#ifdef Q_OS_LINUX
void gamesInARow(benchmark::State& state) {
    WindowDriver w;
    w.click("python");
    for (int game = 1; state.KeepRunning(); ++game) {
        w.press(Qt::Key_Up);
        for (int frame = 0; frame < 50; ++frame)
            w.pass(50ms);
        w.press(Qt::Key_Return);
        if (QFile status("/proc/self/statm"); (game == 10 || game == 100) && status.open(QIODevice::ReadOnly))
            state.counters["MB_after_" + std::to_string(game)] =
                status.readAll().split(' ').value(1).toDouble() / 256;
    }
    state.counters["filed"] = static_cast<double>(w.files("scores").size());
}
BENCHMARK(gamesInARow)->Iterations(100)->Unit(benchmark::kMillisecond);
#endif

} // namespace

int main(int argc, char** argv) {
    isolateFromDesktop();
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
