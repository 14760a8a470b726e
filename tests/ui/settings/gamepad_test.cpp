#include "core/snake/rivals/match.h"
#include "tests/support/short_ladder.h"
#include "tests/support/window_driver.h"
#include "ui/sdl.h"
#include "ui/snake/cv/cv_editor.h"
#include "ui/widgets/legend.h"
#include "ui/window/pad_menu.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QMenu>

#ifdef JOBHUNT_SDL2
#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

#ifdef JOBHUNT_SDL2

/// With SDL's virtual joysticks, and no key or click after the set-up.
class GamepadTest : public QObject {
    Q_OBJECT

    static constexpr auto kA = SDL_CONTROLLER_BUTTON_A;
    static constexpr auto kB = SDL_CONTROLLER_BUTTON_B;
    static constexpr auto kX = SDL_CONTROLLER_BUTTON_X;
    static constexpr auto kUp = SDL_CONTROLLER_BUTTON_DPAD_UP;
    static constexpr auto kDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    static constexpr auto kLeft = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    static constexpr auto kRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    static constexpr auto kNext = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
    static constexpr auto kBefore = SDL_CONTROLLER_BUTTON_LEFTSHOULDER;

    std::unique_ptr<WindowDriver> w;
    std::vector<SDL_Joystick*> sticks;

    Gamepads& pads() { return w->window.services().pads; }
    const snake::Game& arena() { return gameOf<snake::Game>(w->session()); }

    void poll() {
        pads().poll();
        w->settle();
    }

    void plugIn() {
        const int device = JOBHUNT_SDL(SDL_JoystickAttachVirtual)(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        sticks.push_back(JOBHUNT_SDL(SDL_JoystickOpen)(device));
        for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            JOBHUNT_SDL(SDL_JoystickSetVirtualAxis)(sticks.back(), trigger, SDL_JOYSTICK_AXIS_MIN);
        pads().look();
    }

    void hold(SDL_GameControllerButton button, bool down, int pad = 0) {
        JOBHUNT_SDL(SDL_JoystickSetVirtualButton)(sticks.at(pad), button, down ? 1 : 0);
        poll();
    }

    void press(std::initializer_list<SDL_GameControllerButton> buttons, int pad = 0) {
        for (const SDL_GameControllerButton button : buttons)
            for (const bool down : {true, false})
                hold(button, down, pad);
    }

    void goTo(const QString& control) {
        for (int presses = 0; presses < 20 && w->top().focusWidget()->objectName() != control; ++presses)
            press({kNext});
    }

    void lean(SDL_GameControllerAxis axis, Sint16 amount) {
        JOBHUNT_SDL(SDL_JoystickSetVirtualAxis)(sticks.at(0), axis, amount);
        poll();
    }

    void pull(SDL_GameControllerAxis trigger) {
        lean(trigger, SDL_JOYSTICK_AXIS_MAX);
        lean(trigger, SDL_JOYSTICK_AXIS_MIN);
    }

    static SDL_GameControllerButton buttonFor(const Input& input) {
        return input.direction() ? std::array{kUp, kDown, kLeft, kRight}[static_cast<int>(*input.direction())]
                                 : kA;
    }

private slots:
    void init() {
        // No pad of the user's own takes part.
        qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
        w = std::make_unique<WindowDriver>(snake::Catalogue::standard());
        QVERIFY(!pads().isPolling());
        if (!sdl::start(SDL_INIT_GAMECONTROLLER))
            QSKIP("needs SDL2");
        plugIn();
        QVERIFY(pads().isPolling() && pads().count() == 1);
    }

    void cleanup() {
        w.reset();
        if (!std::exchange(sticks, {}).empty())
            sdl::stop(SDL_INIT_GAMECONTROLLER);
    }

    void aPadAloneLeadsFromHomeThroughAGameAndBack() {
        press({kRight, kA, kUp});
        QCOMPARE(w->session().options().snake, "anaconda");
        w->pass(200ms);
        press({kB});
        VERIFY_CONTAINS(w->panelText(), "Paused");
        press({kB});
        w->pass(10s);
        VERIFY_CONTAINS(w->panelText(), "She hit the border");
        for (int presses = 0;
             presses < 6 && static_cast<QAbstractButton*>(QApplication::focusWidget())->text() != "Home";
             ++presses)
            press({kDown});
        press({kA});
        QVERIFY(w->window.pages().home());
    }

    void optionsAndMenusOpenAndClose() {
        goTo("ladder");
        press({kA, kBefore, kBefore, kA});
        QVERIFY(QApplication::activePopupWidget());
        press({kDown, kA, kB});
        QCOMPARE(w->window.settings().levelOf(GameKind::Snake), Level::Hard);
        QVERIFY(!w->find<QComboBox>());
        const QWidget* focused = w->window.focusWidget();
        press({SDL_CONTROLLER_BUTTON_START});
        QVERIFY(w->find<PadMenu>()->hasFocus() && !QApplication::activePopupWidget());
        press({kB});
        QVERIFY(!w->find<PadMenu>() && focused->hasFocus());
        press({SDL_CONTROLLER_BUTTON_START});
        for (int presses = 0; presses < 30 && w->find<PadMenu>()->currentItem()->text() != "View ▸";
             ++presses)
            press({kDown});
        press({kA, kB});
        QCOMPARE(w->find<PadMenu>()->currentItem()->text(), "Card bench");
        w->find<PadMenu>()->setCurrentRow(w->find<PadMenu>()->count() - 2);
        press({kA, kA});
        QVERIFY(w->top().inherits("jobhunt::ui::ScoreDialog"));
        press({kB});
        QCOMPARE(&w->top(), &w->window);
    }

    void aPressKeepsTheScreenAwake() {
        QVERIFY(!pads().screen().isKeepingAwake());
        press({kRight});
        QVERIFY(pads().screen().isKeepingAwake());
    }

    void aPadThatGoesAndComesInOnePollKeepsItsNumber() {
        plugIn();
        QCOMPARE(JOBHUNT_SDL(SDL_JoystickDetachVirtual)(0), 0);
        plugIn();
        QCOMPARE(pads().count(), 2);
    }

    void theStickGivesOneDirectionAndDoesNotStutter() {
        w->openBoard("H........\n.........\n........Q\n");
        for (const Sint16 amount : {17'000, 19'000, 15'000, 30'000})
            lean(SDL_CONTROLLER_AXIS_LEFTX, amount);
        lean(SDL_CONTROLLER_AXIS_LEFTY, 31'000);
        QCOMPARE(w->session().record().inputs.text(), "r");
        w->pass(350ms);
        poll();
        lean(SDL_CONTROLLER_AXIS_LEFTX, 0);
        QCOMPARE(w->session().record().inputs.text(), "rrd");
    }

    void bothBoardGamesArePlayedToTheEnd() {
        for (const GameKind game : {GameKind::Quest, GameKind::Gems}) {
            w->window.director().play(Options{game, 1, BoardSize::Small});
            w->settle();
            press({buttonFor(hintFor(w->session()).value()), kX, kX}); // The first only warns.
            QVERIFY(w->session().record().inputs.text().ends_with('z'));
            for (int presses = 0; presses < 500 && !w->session().over(); ++presses)
                press({buttonFor(hintFor(w->session()).value())});
            QVERIFY(w->session().over());
        }
    }

    void aCardIsTriedOnMovedAndTakenAndAnotherDropped() {
        w->window.director().play(atChoice({"mentor", "certificate"}, {"mentor"})->record());
        w->settle();
        press({kA});
        w->pass(400ms);
        const std::string tried = arena().choices().front();
        press({kRight, kDown});
        pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
        QCOMPARE(w->find<CvEditor>()->draft().newPlace(), 0);
        press({kRight, kX, kA});
        QCOMPARE(arena().players().front().cv().ids(), std::vector{tried});
        QCOMPARE(arena().round(), 3);
    }

    void aFavourIsSpentWithTheShouldersAndA() {
        const auto session = shortLadder(Level::Medium, 1);
        playWell(*session, [&] { return !gameOf<snake::Game>(*session).choices().empty(); });
        w->window.director().play(session->record());
        w->settle();
        press({kA});
        w->pass(400ms);
        goTo("new-hand");
        press({kA});
        QCOMPARE(gameOf<snake::Ladder>(w->session()).favours(), 2);
    }

    void eachSeatHasItsPadAndPullingOneOutPauses() {
        plugIn();
        w->window.director().play(
            Options{.seed = 1, .rules = RuleSet::Rivals, .rivals = {{Driver::Human}, {Driver::Human}}});
        w->settle();
        const auto headings = [&] {
            std::string letters;
            for (const snake::Player& player : arena().players())
                letters += Input::move(player.heading()).command();
            return letters;
        };
        const char first = headings().front();
        VERIFY_CONTAINS(w->page().view().legend().accessibleDescription().toStdString(), "Pad 2");
        press({kA, kUp});
        press({kDown}, 1);
        w->pass(1600ms);
        QCOMPARE(headings(), (std::string{first, 'u', 'd'}));

        QCOMPARE(JOBHUNT_SDL(SDL_JoystickDetachVirtual)(1), 0);
        poll();
        VERIFY_CONTAINS(w->panelText(), "Paused");
        QCOMPARE(JOBHUNT_SDL(SDL_JoystickDetachVirtual)(0), 0);
        poll();
        QVERIFY(!pads().isPolling());
    }

    void inTheDraftOnlyTheChoosersPadCounts() {
        plugIn();
        const auto session = newSession({.seed = 1, .rules = RuleSet::Rivals, .rivals = {{Driver::Human}}},
                                        snake::Catalogue::standard());
        playWell(*session, [&] { return gameOf<snake::Match>(*session).chooser().has_value(); });
        w->window.director().play(session->record());
        w->settle();
        const int chooser = gameOf<snake::Match>(*session).chooser().value();
        const std::string second = arena().choices().at(1);
        press({kA});
        w->pass(400ms);
        press({kRight, kA}, 1 - chooser);
        QCOMPARE(w->session().inputCount(), session->inputCount());
        press({kRight, kRight, kA}, chooser);
        QCOMPARE(arena().players()[chooser].cv().ids(), std::vector{second});
    }
};

#else

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QSKIP("needs SDL2"); }
};

#endif

JOBHUNT_UI_TEST_MAIN(GamepadTest)
#include "gamepad_test.moc"
