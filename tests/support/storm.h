#pragma once

#include "core/random.h"
#include "core/share_code.h"
#include "tests/support/window_driver.h"
#include "ui/board/board_view.h"
#include "ui/snake/cv/cv_editor.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>

namespace jobhunt::test {

/// A player who does anything: keys, clicks, drags, the wheel, menus, resizes and changes of focus. Chance
/// alone would never finish a round, so now and then she takes advice, or skips ahead in the game.
class Storm {
public:
    Storm(WindowDriver& w, std::uint32_t seed) : w_(w), random_(seed) {}

    /// One event. Returns its name.
    const char* strike() {
        static const std::vector<Blow> usual{
            {300, "key", &Storm::press},         {20, "held key", &Storm::hold},
            {170, "time", &Storm::wait},         {90, "click", &Storm::click},
            {100, "button", &Storm::pushButton}, {40, "choice", &Storm::choose},
            {50, "grab", &Storm::grab},          {15, "wheel", &Storm::turnWheel},
            {40, "menu", &Storm::useMenu},       {8, "home", &Storm::goHome},
            {6, "resize", &Storm::resize},       {6, "focus", &Storm::lookAway},
            {20, "advice", &Storm::takeAdvice},  {10, "skip", &Storm::skipAhead},
            {2, "board", &Storm::openBoard},     {5, "text", &Storm::type},
            {10, "visit", &Storm::visit}};
        static const std::vector<Blow> inDrag{{45, "drag", &Storm::drag},
                                              {35, "let go", &Storm::letGo},
                                              {15, "key in a drag", &Storm::press},
                                              {5, "time in a drag", &Storm::wait}};
        // Most keys and clicks would close the dialog at once.
        if (!holding_ && w_.find<ui::CvEditor>() && random_.chance(60)) {
            grab();
            return "grab";
        }
        // They are slow to paint, and would stay open for most of the storm.
        if (!holding_ && &w_.top() == &w_.window && random_.chance(3)) {
            for (QDialog* beside : w_.window.findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
                beside->close();
            w_.settle(); // They are gone only then.
        }
        const std::vector<Blow>& blows = holding_ ? inDrag : usual;
        int left = random_.between(
            1, std::transform_reduce(blows.begin(), blows.end(), 0, std::plus(), std::mem_fn(&Blow::weight)));
        const Blow& blow =
            *std::ranges::find_if(blows, [&](const Blow& it) { return (left -= it.weight) <= 0; });
        (this->*blow.action)();
        return blow.name;
    }

private:
    struct Blow {
        int weight;
        const char* name;
        void (Storm::*action)();
    };

    template <class Widget>
    static std::vector<Widget*> shownIn(const QWidget& window) {
        std::vector<Widget*> shown;
        for (Widget* widget : window.findChildren<Widget*>())
            if (widget->window() == &window && widget->isEnabled() && !widget->visibleRegion().isEmpty())
                shown.push_back(widget);
        return shown;
    }

    /// The dialog on top; or else the main window, or the manual or the diagrams beside it.
    QWidget& target() {
        if (holding_ && held_ && held_->isVisible())
            return *held_;
        if (&w_.top() == &w_.window)
            for (QDialog* beside : w_.window.findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
                if (beside->isVisible() && random_.chance(40))
                    return *beside;
        return w_.top();
    }

    [[nodiscard]] bool atGame() const {
        const ui::GamePage* page = w_.window.pages().game();
        return page && page->isVisible() && page->isKept() && &w_.top() == &w_.window &&
               !page->session().over();
    }

    /// On a small screen, a full-screen window may be smaller than its widget.
    static bool isWithin(const QWidget& window, QPoint at) {
        return QRect({}, window.windowHandle()->size()).contains(at);
    }

    QPoint pointIn(const QWidget& widget) {
        const QRect area = widget.isWindow() ? widget.rect() : widget.visibleRegion().boundingRect();
        const int x = random_.between(area.left(), area.right());
        const QPoint at =
            widget.mapTo(widget.window(), QPoint(x, random_.between(area.top(), area.bottom())));
        return isWithin(*widget.window(), at) ? at : QPoint(1, 1);
    }

    /// A small control is as likely as a large one.
    template <class Widget = QWidget>
    QPoint pointOnAControl(const QWidget& window) {
        const std::vector<Widget*> controls = shownIn<Widget>(window);
        return controls.empty() || random_.chance(25) ? pointIn(window) : pointIn(*random_.pick(controls));
    }

    QKeyCombination anyKey() {
        static const std::vector<QKeyCombination> common{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,
                                                         Qt::Key_Right,  Qt::Key_Return, Qt::Key_Space,
                                                         Qt::Key_Escape, Qt::Key_Tab};
        static const std::vector<QKeyCombination> rare{Qt::Key_H,
                                                       Qt::Key_Z,
                                                       Qt::Key_Y,
                                                       Qt::Key_P,
                                                       Qt::Key_N,
                                                       Qt::Key_M,
                                                       Qt::Key_W,
                                                       Qt::Key_A,
                                                       Qt::Key_S,
                                                       Qt::Key_D,
                                                       Qt::Key_0,
                                                       Qt::Key_1,
                                                       Qt::Key_2,
                                                       Qt::Key_3,
                                                       Qt::Key_7,
                                                       Qt::Key_Home,
                                                       Qt::Key_End,
                                                       Qt::Key_PageDown,
                                                       Qt::Key_Delete,
                                                       Qt::Key_Backspace,
                                                       Qt::SHIFT | Qt::Key_Left,
                                                       Qt::SHIFT | Qt::Key_Right,
                                                       Qt::CTRL | Qt::Key_Z,
                                                       Qt::CTRL | Qt::Key_Y};
        static const std::vector<QKeyCombination> editing{Qt::Key_Delete, Qt::CTRL | Qt::Key_Z, Qt::Key_H};
        if (holding_ && random_.chance(50))
            return random_.pick(editing);
        return random_.pick(random_.chance(60) ? common : rare);
    }

    void press() {
        const QPointer<QWindow> window = target().windowHandle();
        const QKeyCombination key = anyKey();
        QTest::keyPress(window, key.key(), key.keyboardModifiers());
        if (window)
            QTest::keyRelease(window, key.key(), key.keyboardModifiers());
    }

    void hold() { w_.hold(anyKey().key()); }
    void wait() { w_.pass(std::chrono::milliseconds(random_.between(1, 600))); }

    void type() {
        if (!w_.top().inherits("QInputDialog"))
            return;
        const Options options{.game = random_.pick(allOf<GameKind>()), .seed = 1, .snake = "python"};
        w_.press(Qt::Key_A, Qt::ControlModifier);
        w_.type(random_.chance(50) ? QString::fromStdString(shareCode(options)) : "<b>Ayşe & %1");
    }

    // Only the board gets the right button: a scroll bar's menu would wait for an answer.
    void click() {
        QWidget& window = target();
        if (&window == &w_.window && w_.window.pages().page() && random_.chance(60)) {
            const Qt::MouseButton button = random_.chance(40) ? Qt::RightButton : Qt::LeftButton;
            const QWidget& board = *w_.window.pages().page()->view().board().viewport();
            QTest::mouseClick(window.windowHandle(), button, {}, pointIn(board));
        } else if (random_.chance(10)) {
            QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, pointOnAControl(window));
        } else {
            QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, pointOnAControl(window));
        }
    }

    void pushButton() {
        if (const auto buttons = shownIn<QAbstractButton>(target()); !buttons.empty())
            random_.pick(buttons)->click();
    }

    void choose() {
        const QWidget& window = target();
        if (const auto lists = shownIn<QListWidget>(window); !lists.empty()) {
            lists.front()->setCurrentRow(random_.between(0, lists.front()->count() - 1));
        } else if (const auto tabs = shownIn<QTabBar>(window); !tabs.empty() && random_.chance(50)) {
            tabs.front()->setCurrentIndex(random_.between(0, tabs.front()->count() - 1));
        } else if (const auto boxes = shownIn<QComboBox>(window); !boxes.empty()) {
            QComboBox* box = random_.pick(boxes);
            QTest::keyClick(box, random_.chance(50) ? Qt::Key_Up : Qt::Key_Down);
        }
    }

    // The button stays down over the next events.
    void grab() {
        held_ = &target();
        holding_ = true;
        pointer_ = held_->isModal() ? pointOnAControl<QAbstractButton>(*held_) : pointOnAControl(*held_);
        QTest::mousePress(held_->windowHandle(), Qt::LeftButton, {}, pointer_);
    }

    void drag() {
        const QWidget& window = target();
        pointer_ = pointOnAControl(window);
        QTest::mouseMove(window.windowHandle(), pointer_);
    }

    void letGo() {
        const QWidget& window = target();
        holding_ = false;
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {},
                            isWithin(window, pointer_) ? pointer_ : pointIn(window));
    }

    void turnWheel() {
        const QWidget& window = target();
        const QPoint at = pointOnAControl(window);
        const QPoint angle(0, 120 * random_.between(-3, 3));
        QWheelEvent turn(at, window.mapToGlobal(at), {}, angle, {},
                         random_.chance(30) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window.windowHandle(), &turn);
    }

    void useMenu() {
        std::vector<QAction*> actions;
        for (QAction* action : w_.window.findChildren<QAction*>())
            if (qobject_cast<QMenu*>(action->parent()) && !action->objectName().isEmpty() &&
                action->objectName() != "quit")
                actions.push_back(action);
        if (&w_.top() == &w_.window)
            random_.pick(actions)->trigger();
    }

    void goHome() {
        if (&w_.top() == &w_.window)
            w_.window.findChild<QAction*>("home")->trigger();
    }

    /// The screens that lie several steps away.
    void visit() {
        if (&w_.top() != &w_.window)
            return;
        const QString place =
            random_.pick<QString>({"manual", "manual", "diagrams", "replay", "replay", "scores", "home"});
        w_.window.findChild<QAction*>(place)->trigger();
        w_.settle();
        if (place == "home" && &w_.top() == &w_.window) {
            for (const char* name : {"rivals", "set-up"}) {
                if (auto* button = w_.find<QAbstractButton>(name))
                    button->click();
                w_.settle();
            }
        } else if (place == "manual" || place == "diagrams") {
            const auto lists = w_.window.findChildren<QListWidget*>();
            lists.back()->setCurrentRow(random_.between(0, lists.back()->count() - 1));
        }
    }

    void resize() {
        if (w_.window.isFullScreen())
            return;
        // Mostly small: that is where things do not fit, and it is quick to paint.
        const QSize most = random_.chance(15) ? QSize(1100, 800) : QSize(700, 520);
        const int width = random_.between(640, most.width());
        w_.window.resize(width, random_.between(480, most.height()));
    }

    void lookAway() {
        QWidget other;
        other.show();
        other.activateWindow();
        QCoreApplication::processEvents();
    }

    void openBoard() {
        // One that leaves the hero stuck, one of each game, and one of none.
        static const std::vector<QByteArray> boards{
            "H#####Q\n######.\n", "H.3?.\n.##?.\n..#.Q\n",
            QByteArray::fromStdString(sourceFile("resources/floors/startup/hub.txt")),
            QByteArray::fromStdString(joined(newRecord({GameKind::Gems}, Games::standard()).board, "\n")),
            "H.\n.\n"};
        if (&w_.top() != &w_.window)
            return;
        w_.openBoard(random_.pick(boards));
        w_.settle();
        if (random_.chance(50))
            digRecklessly();
    }

    /// To the right, through every wall, whatever it costs.
    void digRecklessly() {
        for (int walls = 0; walls < 3 && atGame(); ++walls)
            for (const Input& input : Input::fromCommands("right break right"))
                w_.press(keyFor(input));
    }

    void takeAdvice() {
        if (!atGame())
            return;
        if (const std::optional<Input> hint = hintFor(w_.session()); hint && !computerReply(w_.session()))
            w_.press(keyFor(*hint));
        w_.pass(std::chrono::milliseconds(410));
    }

    /// To the next choice of cards or a later one, a little way on, or to just before the end.
    void skipAhead() {
        if (!atGame())
            return;
        const auto session =
            w_.session().options().game == GameKind::Quest ? alongTheBestWay() : byTheHints();
        std::vector<Input> inputs;
        const Record record = session->record();
        std::ranges::copy(record.inputs, std::back_inserter(inputs));
        if (session->over())
            inputs.pop_back();
        w_.window.director().play(withInputs(record, inputs));
        w_.settle();
        if (session->over())
            finish();
    }

    // One search, where the hints would need one for each step.
    std::unique_ptr<Session> alongTheBestWay() {
        const Record record = w_.session().record();
        std::vector<Input> line = solveBoard(record).line;
        if (random_.chance(50))
            line.resize(line.size() / 2);
        return resumeSession(withInputs(record, line), w_.window.games());
    }

    std::unique_ptr<Session> byTheHints() {
        auto session = resumeSession(w_.session().record(), w_.window.games());
        // Only the ladder has more to show in its later rounds; a classic game may go on for very long.
        const RuleSet rules = session->options().rules;
        const bool toTheEnd = random_.chance(30) && (session->options().game == GameKind::Gems ||
                                                     rules == RuleSet::Ladder || rules == RuleSet::Rivals);
        int steps = !toTheEnd && random_.chance(30) ? random_.between(1, 40) : 5000;
        int choices = toTheEnd ? steps : random_.between(0, rules == RuleSet::Ladder ? 10 : 1);
        for (; steps > 0 && !session->over(); --steps) {
            const std::optional<Input> reply = computerReply(*session);
            const std::optional<Input> input = reply ? reply : hintFor(*session);
            if (!input || (input->isAboutCv() && choices == 0) || session->play(*input))
                break;
            choices -= input->action == Input::Action::Choose ? 1 : 0;
        }
        return session;
    }

    void finish() {
        for (int tries = 0; tries < 12 && atGame(); ++tries) {
            if (w_.page().panel().isVisible() || tries == 1)
                w_.press(Qt::Key_Return);
            takeAdvice();
        }
    }

    WindowDriver& w_;
    Random random_;
    bool holding_ = false;
    QPointer<QWidget> held_; ///< The window in which the button went down.
    QPoint pointer_;
};

} // namespace jobhunt::test
