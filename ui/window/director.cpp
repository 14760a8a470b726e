#include "ui/window/director.h"

#include "core/share_code.h"
#include "ui/calendar.h"
#include "ui/daily.h"
#include "ui/pages/game_page.h"
#include "ui/pages/home_page.h"
#include "ui/pages/replay_page.h"
#include "ui/pages/workshop_page.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/preferences.h"
#include "ui/storage/score_book.h"
#include "ui/texts.h"
#include "ui/widgets/prompts.h"
#include "ui/window/game_list.h"
#include "ui/window/page_stack.h"

namespace jobhunt::ui {

Director::Director(const Services& services, Preferences& preferences, PageStack& pages,
                   const QString& dataFolder)
    : services_(services), preferences_(preferences), pages_(pages), keeper_(dataFolder, services.games),
      clerk_(keeper_, services) {
    connect(&keeper_, &GameKeeper::notWritten, this, [this](const Message& why) {
        tell(&pages_, tr("Not saved"),
             translated(why) + "\n\n" +
                 tr("The earlier save is unharmed. JobHunt keeps the game, and goes on trying to save it."));
    });
}

void Director::reportUnopened() {
    constexpr int mostToList = 5;
    QStringList names;
    QStringList causes;
    for (const auto& [name, why] : keeper_.unopened()) {
        if (!preferences_.settings().reportedFiles.contains(name)) {
            names << name;
            causes << translated(why);
        }
    }
    if (names.isEmpty())
        return;
    preferences_.change([&](Settings& settings) { settings.reportedFiles << names; });
    const QString reassurance = names.size() == 1
                                    ? tr("The file has been left as it is.")
                                    : tr("All %1 files have been left as they are.").arg(names.size());
    tell(&pages_, tr("A saved game cannot be opened"),
         (causes.mid(0, mostToList) << reassurance).join("\n\n"));
}

void Director::attempt(const QString& title, const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        tell(&pages_, title, translated(error.message()));
    }
}

void Director::save() {
    if (const GamePage* page = pages_.game(); page && origin_.isKept())
        keeper_.save(page->session());
}

void Director::goHome() {
    save();
    services_.scores.refresh();
    origin_ = {};
    showHome();
    pages_.setWorkshop(nullptr);
}

void Director::showHome() {
    auto* home = new HomePage(services_, keeper_.waiting());
    // Queued, so that at start-up the window is there before its message.
    QMetaObject::invokeMethod(this, &Director::reportUnopened, Qt::QueuedConnection);
    connect(home, &HomePage::playWanted, this, qOverload<const Options&>(&Director::play));
    connect(home, &HomePage::continueWanted, this, &Director::resume);
    connect(home, &HomePage::discardWanted, this, [this](const SavedGame& game) {
        const auto discard = [this, game] {
            keeper_.abandon(game);
            goHome();
        };
        confirm(&pages_, tr("Delete this game"), descriptionOf(services_.uis, game),
                {{tr("Delete"), discard}});
    });
    connect(&preferences_, &Preferences::changed, home, &HomePage::settingsChanged);
    connect(home, &HomePage::settingsWanted, this, &Director::settingsWanted);
    connect(home, &HomePage::settingChosen, &preferences_, &Preferences::change);
    for (const Workshop& workshop : listWorkshops())
        home->addWorkshop(workshop.name, workshop.title, workshop.about,
                          [this, workshop] { openWorkshop(workshop); });
    pages_.setHome(home);
}

void Director::start(LoadedGame game, Origin origin) {
    Record record = game.record;
    const bool isNew = record.inputs.count() == 0;
    if (!isNew && game.session->over() && !origin.isSave && !origin.isDemo) {
        watch(record, true);
        return;
    }
    if (!origin.isSave)
        save();
    if (origin.isKept())
        record = withItsDay(record, services_.calendar.now(), services_.games);
    if (isNew && record.names.empty())
        record.names = services_.uis[record.options.game].namesFor(record.options, services_.settings);
    if (record != game.record)
        game.session = resumeSession(record, services_.games);
    if (origin.isTrial || (!noteHints(record) && keeper_.wasSolutionShown(record)))
        game.session->noteRetried();
    if (isNew && !record.typed && record.day.empty())
        origin.usual = services_.settings.optionsFor(record.options.game);

    origin_ = origin;
    if (origin.isKept() && !origin.isSave) {
        keeper_.begin(record.options.game);
        if (game.session->over()) // It is a typed board on which nobody can move.
            clerk_.file(*game.session);
    }
    show(std::move(game.session));
    save();
}

void Director::play(const Options& options) {
    attempt(tr("The game cannot start"), [&] { play(newRecord(options, services_.games)); });
}

void Director::play(Record record, const Origin& origin) {
    record.onTheDay.clear(); // That was another attempt, and may have been another player's.
    if (record.inputs.count() == 0)
        record.rulesVersion = kRulesVersion;
    attempt(tr("The game cannot start"),
            [&] { start(LoadedGame::of(std::move(record), services_.games), origin); });
}

void Director::resume(const QString& saveName) {
    if (const std::optional<Record> record = keeper_.takeUp(saveName)) {
        attempt(tr("A saved game cannot be opened"),
                [&] { start(LoadedGame::of(*record, services_.games), {.isSave = true}); });
    } else {
        goHome();
        tell(&pages_, tr("Continue"), tr("Another window has taken that game up."));
    }
}

void Director::askForCode(const QString& typed, const QString& problem) {
    askText(&pages_, tr("Enter a code"),
            problem.isEmpty() ? tr("The code of someone's game, from their pause or their result:") : problem,
            typed, [this](const QString& code) {
                try {
                    std::vector<Choice> games;
                    for (const Options& options : fromShareCodesIn(code.toStdString(), services_.games))
                        games.push_back(
                            {services_.uis[options.game].name(), [this, options] { play(options); }});
                    if (games.size() == 1)
                        games.front().action();
                    else
                        confirm(&pages_, tr("Enter a code"), tr("This text has several codes. Which game?"),
                                games);
                } catch (const Error& error) {
                    askForCode(code, translated(error.message()));
                }
            });
}

void Director::open(const QString& path) {
    attempt(tr("The file cannot be opened"), [&] {
        refuseStream(path);
        start(loadRecordOrBoard(path, services_.games, services_.settings.usualOptions()));
    });
}

bool Director::noteHints(const Record& record) {
    const bool hinted = record.assisted && record.inputs.contains({Input::Action::Hint});
    if (hinted)
        keeper_.noteSolutionShown(record);
    return hinted;
}

// The snake, the rules and the opponent stay. So do a size and a pace that were asked for by a code or on the
// command line, until the player changes the setting.
Options Director::optionsOfNewBoard() const {
    Options options = pages_.game()->session().options();
    const Options usual = services_.settings.optionsFor(options.game);
    options.seed = usual.seed;
    options.edition.reset(); // A new game has all the cards, whatever a code had.
    if (!origin_.usual || usual.size != origin_.usual->size)
        options.size = usual.size;
    if (!origin_.usual || usual.pace != origin_.usual->pace)
        options.pace = usual.pace;
    return options;
}

void Director::playAgain(bool sameBoard) {
    const Session& last = pages_.game()->session();
    Record record = sameBoard ? last.record().rewound() : newRecord(optionsOfNewBoard(), services_.games);
    record.rulesVersion = kRulesVersion;
    // After a game that was played out, two people swap sides.
    record.names = services_.uis[record.options.game].namesFor(record.options, services_.settings);
    const bool wereSwapped =
        !record.names.empty() && !last.names().empty() && last.names().front() == record.names.back();
    if (wereSwapped != last.over())
        std::ranges::reverse(record.names);

    const std::optional<SavedGame> won =
        origin_.isKept() && last.canStayOn() ? keeper_.current() : std::nullopt;
    // A dealt board is no trial of a drawn one.
    const bool isTrial = origin_.isTrial && last.typed() == record.typed;
    start(LoadedGame::of(std::move(record), services_.games), {isTrial, origin_.isDemo});
    if (won) // She was offered to stay on, and has chosen a new game.
        keeper_.abandon(*won);
}

void Director::watch(const Record& record, bool over) {
    noteHints(record);
    showOver(new ReplayPage(services_, record, tr("Replay"), over));
}

void Director::openWorkshop(const Workshop& workshop) {
    if (pages_.workshop() && pages_.workshop()->objectName() == QString::fromStdString(workshop.name) &&
        (origin_.isTrial || pages_.workshopIsInView())) {
        pages_.showWorkshop();
        return;
    }
    attempt(workshop.title, [&] {
        WorkshopPage* page = workshop.make(services_, pages_.page() ? &pages_.page()->session() : nullptr);
        page->setObjectName(QString::fromStdString(workshop.name));
        showWorkshop(page, true);
    });
}

void Director::showWorkshop(WorkshopPage* page, bool inView) {
    connect(page, &WorkshopPage::playWanted, this, [this](const Record& record) { play(record); });
    connect(page, &WorkshopPage::trialWanted, this,
            [this](const Record& record, bool isDemo) { play(record, {true, isDemo}); });
    connect(page, &WorkshopPage::closeWanted, this,
            [this] { origin_.isTrial ? goHome() : pages_.setWorkshop(nullptr); });
    pages_.setWorkshop(page, inView);
}

void Director::show(std::unique_ptr<Session> session) {
    const GameUi& game = services_.uis[session->options().game];
    GamePage* page = origin_.isDemo ? game.newDemo(services_, std::move(session))
                                    : game.newPage(services_, std::move(session));
    connect(page, &Page::requested, this, &Director::answer);
    connect(page, &GamePage::opened, this, &Director::showOver);
    if (origin_.isKept()) {
        connect(page, &GamePage::checkpoint, this, &Director::save);
        connect(page, &GamePage::solutionShown, this,
                [this, page] { keeper_.noteSolutionShown(page->record()); });
        connect(page, &GamePage::finished, this, [this, page] {
            clerk_.file(page->session());
            save(); // Only for a won ladder game that can go on: it waits behind Continue too.
        });
        connect(page, &GamePage::endingShown, this, [this, page] { clerk_.showStanding(*page); });
        if (page->session().over())
            clerk_.showStanding(*page);
    }
    pages_.setGame(page);

    const Session& shown = page->session();
    if (shown.inputCount() == 0 && origin_.isTrial && pages_.workshop())
        page->view().legend().say(
            tr("A trial is not saved. %1 goes back: %2.")
                .arg(QKeySequence(WorkshopPage::kTryKey).toString(QKeySequence::NativeText),
                     pages_.workshop()->accessibleName()),
            Legend::Tone::Good);
    else if (shown.inputCount() == 0 && !shown.ranked() && !shown.typed() && !origin_.isDemo)
        page->view().legend().say(whyUnranked(shown.record(), keeper_.wasSolutionShown(shown.record())) + '.',
                                  Legend::Tone::Good);
}

void Director::showOver(Page* page) {
    connect(page, &Page::requested, this, &Director::answer);
    pages_.setReplay(page);
}

void Director::answer(Request request) {
    constexpr int lastInputs = 32; // About five seconds of a snake's game.
    switch (request) {
    case Request::NewGame:
    case Request::Restart:
        attempt(tr("The game cannot start"), [&] { playAgain(request == Request::Restart); });
        break;
    case Request::Replay: {
        const Session& session = pages_.game()->session();
        showOver(new ReplayPage(services_, session.record(), tr("Replay"), session.over(),
                                session.inputCount() - lastInputs));
        break;
    }
    case Request::Back: pages_.setReplay(nullptr); break;
    case Request::Settings: emit settingsWanted(); break;
    case Request::Home: goHome(); break;
    case Request::ToggleMute:
        preferences_.change([](Settings& settings) { settings.muted = !settings.muted; });
        break;
    }
}

void Director::rebuild() {
    const bool wasInWorkshop = pages_.workshopIsInView();
    save();
    if (const GamePage* old = pages_.game())
        show(resumeSession(old->session().record(), services_.games));
    else
        showHome();
    if (const WorkshopPage* old = pages_.workshop()) {
        WorkshopPage* page = old->rebuilt();
        page->setObjectName(old->objectName());
        showWorkshop(page, wasInWorkshop);
    }
}

} // namespace jobhunt::ui
