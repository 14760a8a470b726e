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
namespace {

constexpr Time kLastMoments = std::chrono::seconds(5);

} // namespace

Director::Director(const Services& services, Preferences& preferences, PageStack& pages,
                   const QString& dataFolder)
    : services_(services), preferences_(preferences), pages_(pages), keeper_(dataFolder, services.games),
      clerk_(keeper_, preferences, services) {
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
    if (const GamePage* page = pages_.game(); page && page->isKept() && !onTrial_)
        keeper_.save(page->session());
}

void Director::goHome() {
    save();
    clerk_.leavePage();
    services_.scores.refresh();
    onTrial_ = false;
    pages_.setHome(newHomePage());
    pages_.setWorkshop(nullptr);
}

HomePage* Director::newHomePage() {
    auto* home = new HomePage(services_, keeper_.waiting(), pages_.size());
    // Queued, so that at start-up the window is there before its message.
    QMetaObject::invokeMethod(this, &Director::reportUnopened, Qt::QueuedConnection);
    connect(home, &HomePage::playWanted, this, qOverload<const Options&>(&Director::play));
    connect(home, &HomePage::continueWanted, this, &Director::resume);
    connect(home, &HomePage::discardWanted, this, &Director::askToDiscard);
    connect(&preferences_, &Preferences::changed, home, &HomePage::settingsChanged);
    connect(home, &HomePage::settingsWanted, this, &Director::settingsWanted);
    connect(home, &HomePage::settingChosen, &preferences_, &Preferences::change);
    for (const Workshop& workshop : listWorkshops())
        home->addWorkshop(workshop.name, workshop.title, workshop.about,
                          [this, workshop] { openWorkshop(workshop); });
    return home;
}

void Director::resume(const QString& name) {
    if (const std::optional<Record> record = keeper_.takeUp(name)) {
        usualAtStart_.reset();
        onTrial_ = false;
        attempt(tr("A saved game cannot be opened"),
                [&] { show(sessionToPlay(dated(LoadedGame::of(*record, services_.games)))); });
    } else {
        goHome();
        tell(&pages_, tr("Continue"), tr("Another window has taken that game up."));
    }
}

void Director::play(const Options& options) {
    attemptToStart([&] { play(newRecord(options, services_.games)); });
}

void Director::play(Record record) {
    record.onTheDay.clear(); // That was another attempt, and may have been another player's.
    if (record.inputs.count() == 0)
        record.rulesVersion = kRulesVersion;
    attemptToStart([&] { play(LoadedGame::of(std::move(record), services_.games)); });
}

void Director::askForCode(const QString& typed, const QString& problem) {
    askText(&pages_, tr("Enter a code"),
            problem.isEmpty() ? tr("The code from the corner of someone's window:") : problem, typed,
            [this](const QString& code) {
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
        play(loadRecordOrBoard(path, services_.games, services_.settings.usualOptions()));
    });
}

void Director::askToDiscard(const SavedGame& game) {
    const auto discard = [this, game] {
        keeper_.abandon(game);
        goHome();
    };
    confirm(&pages_, tr("Delete this game"), descriptionOf(services_.uis, game), {{tr("Delete"), discard}});
}

LoadedGame Director::dated(LoadedGame game) const {
    Record record = withItsDay(game.record, services_.calendar.now(), services_.games);
    if (record == game.record || game.isTrial)
        return game;
    return LoadedGame::of(std::move(record), services_.games);
}

void Director::play(LoadedGame game) {
    if (game.session->inputCount() > 0 && game.session->over()) {
        watch(game.record, true);
        return;
    }
    save();
    attemptToStart([&] { begin(dated(std::move(game))); });
}

bool Director::noteHints(const Record& record) {
    const bool hinted = record.assisted && record.inputs.contains({Input::Action::Hint});
    if (hinted)
        keeper_.noteSolutionShown(record);
    return hinted;
}

std::unique_ptr<Session> Director::sessionToPlay(LoadedGame game) {
    if (onTrial_ || (!noteHints(game.record) && keeper_.wasSolutionShown(game.record)))
        game.session->noteRetried();
    return std::move(game.session);
}

void Director::begin(LoadedGame game) {
    Record record = game.record;
    const bool ownOptions = record.inputs.count() == 0 && !record.typed && record.day.empty();
    usualAtStart_ =
        ownOptions ? std::optional(services_.settings.optionsFor(record.options.game)) : std::nullopt;
    onTrial_ = game.isTrial;
    if (!onTrial_)
        keeper_.begin(record.options.game);
    if (record.names.empty() && record.inputs.count() == 0)
        record.names = services_.uis[record.options.game].namesFor(record.options, services_.settings);
    if (record.names != game.record.names)
        game = LoadedGame::of(std::move(record), services_.games);
    std::unique_ptr<Session> session = sessionToPlay(std::move(game));
    if (session->over() && !onTrial_) // a typed board on which nobody can move
        clerk_.file(*session);
    show(std::move(session));
    save();
}

// The snake, the rules and the opponent stay. So do a size and a pace that were asked for by a code or on the
// command line, until the player changes the setting.
Record Director::anotherGame() const {
    Options options = pages_.game()->session().options();
    const Options usual = services_.settings.optionsFor(options.game);
    options.seed = usual.seed;
    options.edition.reset(); // A new game has all the cards, whatever a code had.
    if (!usualAtStart_ || usual.size != usualAtStart_->size)
        options.size = usual.size;
    if (!usualAtStart_ || usual.pace != usualAtStart_->pace)
        options.pace = usual.pace;
    return asRematch(newRecord(options, services_.games));
}

// After a game that was played out, two people swap sides.
Record Director::asRematch(Record record) const {
    const Session& last = pages_.game()->session();
    record.names = services_.uis[record.options.game].namesFor(record.options, services_.settings);
    const bool wereSwapped =
        !record.names.empty() && !last.names().empty() && last.names().front() == record.names.back();
    if (wereSwapped != last.over())
        std::ranges::reverse(record.names);
    return record;
}

void Director::playAgain(const std::function<Record()>& deal) {
    attemptToStart([&] {
        const Session& last = pages_.game()->session();
        Record record = deal();
        record.rulesVersion = kRulesVersion;
        LoadedGame game = LoadedGame::of(std::move(record), services_.games);
        game.isTrial =
            onTrial_ && (!last.typed() || game.record.typed); // A dealt board is no trial of a drawn one.
        save();
        if (const std::optional<SavedGame> won = keeper_.current(); won && last.canStayOn() && !onTrial_)
            keeper_.abandon(*won); // She was offered to stay on, and has chosen this.
        begin(dated(std::move(game)));
    });
}

void Director::playAnother() {
    playAgain([this] { return anotherGame(); });
}

void Director::restart() {
    playAgain([this] { return asRematch(pages_.game()->session().record().rewound()); });
}

void Director::showDemo(LoadedGame game) {
    save();
    onTrial_ = game.isTrial;
    usualAtStart_ = services_.settings.optionsFor(game.record.options.game);
    show(std::move(game.session), true);
}

void Director::watch(const Record& record, bool over) {
    noteHints(record);
    showOver([this, record, over] {
        ReplayPage* page = newReplayPage(record, over);
        page->setPlaying(true);
        return page;
    });
}

void Director::openWorkshop(const Workshop& workshop) {
    if (pages_.workshop() && pages_.workshop()->objectName() == QString::fromStdString(workshop.name) &&
        (onTrial_ || pages_.workshopIsInView())) {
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
    const auto trialOf = [this](const Record& record) {
        return LoadedGame::of(record, services_.games, true);
    };
    connect(page, &WorkshopPage::playWanted, this, qOverload<Record>(&Director::play));
    connect(page, &WorkshopPage::trialWanted, this,
            [this, trialOf](const Record& record) { attemptToStart([&] { play(trialOf(record)); }); });
    connect(page, &WorkshopPage::demoWanted, this,
            [this, trialOf](const Record& record) { attemptToStart([&] { showDemo(trialOf(record)); }); });
    connect(page, &WorkshopPage::closeWanted, this, [this] {
        if (onTrial_)
            goHome();
        else
            pages_.setWorkshop(nullptr);
    });
    pages_.setWorkshop(page, inView);
}

void Director::switchWithWorkshop() {
    if (pages_.workshopIsInView())
        pages_.workshop()->play();
    else
        pages_.showWorkshop();
}

ReplayPage* Director::newReplayPage(const Record& record, bool over) const {
    auto* page = new ReplayPage(services_, record, tr("Replay"));
    if (over)
        page->revealSecrets();
    return page;
}

void Director::show(std::unique_ptr<Session> session, bool asDemo) {
    const GameUi& game = services_.uis[session->options().game];
    GamePage* page =
        asDemo ? game.newDemo(services_, std::move(session)) : game.newPage(services_, std::move(session));
    clerk_.leavePage();
    services_.scores.refresh();
    connect(page, &Page::requested, this, &Director::answer);
    connect(page, &GamePage::opened, this, &Director::showOver);
    connect(page, &GamePage::homeWanted, this, [this](const QString& entry) {
        goHome();
        pages_.home()->open(entry);
    });
    if (page->isKept() && !onTrial_) {
        connect(page, &GamePage::checkpoint, this, &Director::save);
        connect(page, &GamePage::solutionShown, this,
                [this, page] { keeper_.noteSolutionShown(page->record()); });
        connect(page, &GamePage::finished, this, [this, page] {
            clerk_.file(page->session());
            save(); // A Director who may stay on waits behind Continue too.
        });
        connect(page, &GamePage::endingShown, this, [this, page] { clerk_.showStanding(*page); });
        if (page->session().over())
            clerk_.showStanding(*page);
    }
    pages_.setGame(page);
    showRemarks();
}

void Director::showRemarks() {
    const Session& session = pages_.game()->session();
    if (session.inputCount() > 0)
        return;
    Legend& legend = pages_.game()->view().legend();
    if (onTrial_ && pages_.workshop())
        legend.say(tr("A trial is not saved. %1 goes back: %2.")
                       .arg(QKeySequence(WorkshopPage::kTryKey).toString(QKeySequence::NativeText),
                            pages_.workshop()->accessibleName()),
                   Legend::Tone::Good);
    else if (!session.ranked() && !session.typed() && pages_.game()->isKept())
        legend.say(whyUnranked(session.record(), keeper_.wasSolutionShown(session.record())) + '.',
                   Legend::Tone::Good);
}

void Director::showOver(const PageMaker& make) {
    makeOver_ = make;
    Page* page = make();
    connect(page, &Page::requested, this, &Director::answer);
    connect(page, &Page::playWanted, this, [this](const Record& record) { play(record); });
    pages_.setReplay(page);
}

void Director::answer(Request request) {
    switch (request) {
    case Request::NewGame:
        if (pages_.game()->isKept())
            playAnother();
        else
            attemptToStart([&] { showDemo(LoadedGame::of(anotherGame(), services_.games, onTrial_)); });
        break;
    case Request::Restart: restart(); break;
    case Request::Replay:
        showOver([this, record = pages_.game()->session().record(), over = pages_.game()->session().over()] {
            ReplayPage* page = newReplayPage(record, over);
            page->seekToLast(kLastMoments);
            page->setPlaying(true);
            return page;
        });
        break;
    case Request::Back: pages_.setReplay(nullptr); break;
    case Request::Settings: emit settingsWanted(); break;
    case Request::Home: goHome(); break;
    case Request::ToggleMute:
        preferences_.change([](Settings& settings) { settings.muted = !settings.muted; });
        break;
    }
}

void Director::rebuild() {
    const bool wasInReplay = pages_.replay() != nullptr;
    const bool wasInWorkshop = pages_.workshopIsInView();
    save();
    if (const GamePage* old = pages_.game())
        show(resumeSession(old->session().record(), services_.games), !old->isKept());
    else
        pages_.setHome(newHomePage());
    if (wasInReplay)
        showOver(PageMaker(makeOver_));
    if (const WorkshopPage* old = pages_.workshop()) {
        WorkshopPage* page = old->rebuilt();
        page->setObjectName(old->objectName());
        showWorkshop(page, wasInWorkshop);
    }
}

} // namespace jobhunt::ui
