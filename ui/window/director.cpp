#include "ui/window/director.h"

#include "core/share_code.h"
#include "ui/pages/home_page.h"
#include "ui/pages/page_factory.h"
#include "ui/settings/preferences.h"
#include "ui/snake/demo_page.h"
#include "ui/storage/files.h"
#include "ui/texts.h"
#include "ui/widgets/prompts.h"
#include "ui/window/page_stack.h"

#include <QFileInfo>

namespace jobhunt::ui {
namespace {

constexpr Time kLastMoments = std::chrono::seconds(5);

} // namespace

Director::Director(const Services& services, Preferences& preferences, PageStack& pages,
                   const QString& dataFolder)
    : services_(services), preferences_(preferences), pages_(pages), keeper_(dataFolder, services.catalogue),
      clerk_(keeper_, preferences, services.catalogue) {
    // Queued, so that at start-up the window is there before its message.
    connect(&keeper_, &GameKeeper::notOpened, this, &Director::reportUnopened, Qt::QueuedConnection);
    connect(&keeper_, &GameKeeper::notWritten, this, [this](const Message& why) {
        tell(&pages_, tr("Not saved"),
             translated(why) + "\n\n" +
                 tr("The earlier save is unharmed. JobHunt keeps the game, and goes on trying to save it."));
    });
}

void Director::reportUnopened(const QString& file, const Message& why) {
    const QString name = QFileInfo(file).fileName();
    if (preferences_.settings().reportedFiles.contains(name))
        return;
    preferences_.change([&](Settings& settings) { settings.reportedFiles << name; });
    tell(&pages_, tr("A saved game cannot be opened"),
         translated(why) + "\n\n" + tr("The file has been left as it is."));
}

void Director::attempt(const QString& title, const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        tell(&pages_, title, translated(error.message()));
    }
}

void Director::save() {
    if (const GamePage* page = pages_.game(); page && page->isKept())
        keeper_.save(page->session());
}

void Director::goHome() {
    save();
    std::vector<Record> waiting;
    for (const GameKind game : allOf<GameKind>())
        if (std::optional<Record> record = keeper_.waiting(game))
            waiting.push_back(std::move(*record));

    auto* home = new HomePage(services_, waiting);
    connect(home, &HomePage::playWanted, this, qOverload<const Options&>(&Director::play));
    connect(home, &HomePage::continueWanted, this, &Director::resume);
    connect(home, &HomePage::rulesChosen, this, [this](RuleSet rules) {
        preferences_.change([&](Settings& settings) { settings.rules = rules; });
    });
    connect(home, &HomePage::opponentChosen, this, [this](Opponent opponent) {
        preferences_.change([&](Settings& settings) { settings.opponent = opponent; });
    });
    pages_.setHome(home);
}

void Director::resume(GameKind game) {
    if (const std::optional<Record> record = keeper_.takeUp(game)) {
        show(newGamePage(services_, resumeSession(*record, services_.catalogue)));
    } else {
        goHome();
        tell(&pages_, tr("Continue"), tr("Another window has taken that game up."));
    }
}

void Director::play(const Options& options) {
    attempt(tr("The game cannot start"), [&] { play(newRecord(options, services_.catalogue)); });
}

void Director::askForCode(const QString& typed, const QString& problem) {
    askText(&pages_, tr("Enter a code"),
            problem.isEmpty() ? tr("The code from the corner of someone's window:") : problem, typed,
            [this](const QString& code) {
                try {
                    play(fromShareCode(code.toStdString(), services_.catalogue));
                } catch (const Error& error) {
                    askForCode(code, translated(error.message()));
                }
            });
}

void Director::open(const QString& path) {
    attempt(tr("The file cannot be opened"), [&] {
        play(loadRecordOrBoard(path, services_.catalogue, services_.settings.optionsFor(GameKind::Gems)));
    });
}

void Director::play(const Record& record) {
    if (record.inputs.count() > 0 && resumeSession(record, services_.catalogue)->over()) {
        watch(record);
        return;
    }
    save();
    const GameKind game = record.options.game;
    const std::optional<Record> waiting = keeper_.waiting(game);
    if (!waiting) {
        begin(record);
        return;
    }
    confirm(&pages_, tr("Abandon the game?"),
            tr("A game of %1 is in progress. Starting another abandons it.").arg(nameOf(game)),
            tr("Abandon it"), [this, record, game, waiting] {
                // While the question was up, another game may have come to be the waiting one.
                if (keeper_.waiting(game) == waiting)
                    keeper_.takeUp(game);
                begin(record);
            });
}

void Director::begin(const Record& record) {
    keeper_.begin(record.options.game);
    std::unique_ptr<Session> session = resumeSession(record, services_.catalogue);
    if (session->over()) // a typed board on which nobody can move
        clerk_.file(*session);
    show(newGamePage(services_, std::move(session)));
    save();
}

Record Director::anotherGame() const {
    // The snake, the rules and the opponent stay. Size and pace too, unless the player has just changed them.
    Options options = pages_.game()->session().options();
    const Options usual = services_.settings.optionsFor(options.game);
    options.seed = usual.seed;
    options.size = usual.size == usualAtStart_.size ? options.size : usual.size;
    options.pace = usual.pace == usualAtStart_.pace ? options.pace : usual.pace;
    return newRecord(options, services_.catalogue);
}

Record Director::sameGame() const {
    Record record = pages_.game()->session().record().rewound();
    record.retried = record.retried || pages_.game()->sawSolution();
    return record;
}

void Director::playAnother() {
    attempt(tr("The game cannot start"), [&] { play(anotherGame()); });
}

void Director::restart() {
    play(sameGame());
}

void Director::showDemo(const Record& record) {
    save();
    show(new DemoPage(services_, resumeSession(record, services_.catalogue)));
}

void Director::watch(const Record& record) {
    ReplayPage* page = newReplayPage(services_, record);
    showOver(page);
    page->setPlaying(true);
}

void Director::show(GamePage* page) {
    usualAtStart_ = services_.settings.optionsFor(page->session().options().game);
    connect(page, &Page::requested, this, &Director::answer);
    connect(page, &GamePage::opened, this, &Director::showOver);
    if (page->isKept()) {
        connect(page, &GamePage::checkpoint, this, &Director::save);
        connect(page, &GamePage::finished, this, [this, page] { clerk_.file(page->session()); });
        connect(page, &GamePage::endingShown, this, [this, page] { clerk_.showStanding(*page); });
        if (page->session().over())
            clerk_.showStanding(*page);
    }
    pages_.setGame(page);
}

void Director::showOver(Page* page) {
    connect(page, &Page::requested, this, &Director::answer);
    pages_.setReplay(page);
}

void Director::answer(Request request) {
    // After an ending there is nothing to abandon, and nothing must stand in the way of playing again.
    const auto start = [this](const Record& record) {
        pages_.game()->session().over() ? begin(record) : play(record);
    };
    switch (request) {
    case Request::NewGame:
        attempt(tr("The game cannot start"),
                [&] { pages_.game()->isKept() ? start(anotherGame()) : showDemo(anotherGame()); });
        break;
    case Request::Restart: start(sameGame()); break;
    case Request::Replay: {
        ReplayPage* page = newReplayPage(services_, pages_.game()->session().record());
        page->seekToLast(kLastMoments);
        showOver(page);
        page->setPlaying(true);
        break;
    }
    case Request::Back: pages_.setReplay(nullptr); break;
    case Request::Home: goHome(); break;
    case Request::ToggleMute:
        preferences_.change([](Settings& settings) { settings.muted = !settings.muted; });
        break;
    }
}

void Director::rebuild() {
    const GamePage* old = pages_.game();
    if (!old) {
        goHome();
        return;
    }
    save();
    const Options usual = usualAtStart_;
    std::unique_ptr<Session> session = resumeSession(old->session().record(), services_.catalogue);
    GamePage* page = old->isKept() ? newGamePage(services_, std::move(session))
                                   : new DemoPage(services_, std::move(session));
    if (old->sawSolution())
        page->noteSolutionSeen();
    show(page);
    usualAtStart_ = usual;
}

} // namespace jobhunt::ui
