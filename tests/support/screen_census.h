#pragma once

#include "core/quest/game.h"
#include "core/snake/setup/type.h"
#include "tests/support/window_driver.h"

#include <QListWidget>

#include <map>
#include <set>

namespace jobhunt::test {

/// Counts how often each screen of the window is in view. It goes by classes and states, and not by texts,
/// which change with the language.
class ScreenCensus {
public:
    /// A screen is known from the first look, so that none can be missed unnoticed.
    void look(WindowDriver& w) {
        ++looks_;
        shown_.clear();
        for (const QWidget* widget : QApplication::allWidgets())
            if (widget->isVisible())
                shown_.insert(QByteArray(widget->metaObject()->className()).replace("jobhunt::ui::", ""));
        for (const char* widget : {"HomePage", "TodayRow", "DemoPage", "RivalsSetup", "ScoreDialog",
                                   "SettingsDialog", "KeyEditor", "HelpWindow", "BenchPage", "EditorPage",
                                   "CollectionPage", "QMessageBox", "QInputDialog", "QFileDialog"})
            note(widget, shows(widget));
        lookAtPages(w, "HelpWindow");
        lookAtGames(w);
        lookAtSnake(w);
        lookAtQuest(w);
    }

    [[nodiscard]] QStringList unseen() const {
        QStringList names;
        for (const auto& [name, count] : counts_)
            if (count.times == 0)
                names << QString::fromStdString(name);
        return names;
    }

    [[nodiscard]] QString report() const {
        QString text = QString("%1 of %2 screens").arg(counts_.size() - unseen().size()).arg(counts_.size());
        for (const auto& [name, count] : counts_)
            if (count.times > 0)
                text += QString("\n%1: %2 times, from event %3")
                            .arg(name.c_str())
                            .arg(count.times)
                            .arg(count.first);
        return text;
    }

private:
    struct Count {
        int times = 0;
        int first = 0;
    };

    [[nodiscard]] bool shows(const char* widget) const { return shown_.contains(widget); }

    void note(const std::string& screen, bool seen) {
        if (Count& count = counts_[screen]; seen && count.times++ == 0)
            count.first = looks_;
    }

    template <class Game>
    static const Game* gameInPlay(const WindowDriver& w) {
        const ui::GamePage* page = w.window.pages().game();
        const auto* session = page && page->isVisible() && page->isKept()
                                  ? dynamic_cast<const SessionOf<Game>*>(&page->session())
                                  : nullptr;
        return session ? &session->game() : nullptr;
    }

    void lookAtPages(const WindowDriver& w, const std::string& reader) {
        for (const QObject* child : w.window.children())
            if (child->inherits(("jobhunt::ui::" + reader).c_str()))
                for (const auto* list = child->findChild<QListWidget*>();
                     const QListWidgetItem* item : list->findItems({}, Qt::MatchContains))
                    if (item->flags() != Qt::NoItemFlags)
                        note(reader + ": " + item->data(Qt::UserRole).toString().toStdString(),
                             item == list->currentItem());
    }

    void lookAtGames(const WindowDriver& w) {
        const ui::Page* page = w.window.pages().page();
        const auto kindOf = [](const Options& options) {
            return options.game == GameKind::Snake ? wordFor(options.rules) : wordFor(options.game);
        };
        std::set<std::string> kinds;
        for (const GameKind game : allOf<GameKind>())
            for (const RuleSet rules : allOf<RuleSet>())
                kinds.insert(kindOf({.game = game, .rules = rules}));
        const bool replay = w.window.pages().replay() != nullptr;
        for (const std::string& kind : kinds) {
            const bool inView = page && !shows("DemoPage") && kindOf(page->session().options()) == kind;
            note(kind + ": play", inView && !replay && page->session().inProgress());
            note(kind + ": ending", inView && !replay && page->session().over() && shows("Panel"));
            note(kind + ": replay", inView && shows("ReplayPage"));
        }
        note("a typed board", page && page->session().typed());
    }

    void lookAtSnake(const WindowDriver& w) {
        const auto* arena = gameInPlay<snake::Game>(w);
        const auto* game = dynamic_cast<const snake::Game*>(arena);
        const auto* ladder = dynamic_cast<const snake::Ladder*>(arena);
        note("pause", game && !game->over() && shows("Panel"));
        note("decorations", game && shows("ClassicDialog"));
        note("ladder: cards and CV", shows("LadderDialog"));
        note("ladder: a full CV",
             game && shows("LadderDialog") && game->cv().placesTaken() == game->places());
        note("ladder: interview", ladder && ladder->status() == snake::Status::Playing && ladder->twist());
        note("ladder: hired", ladder && ladder->hired() && shows("Panel"));
        note("rivals: draft", shows("RivalsPage") && shows("ClassicDialog"));
    }

    void lookAtQuest(const WindowDriver& w) {
        const auto* game = gameInPlay<quest::Game>(w);
        note("quest: doors", game && !game->signage().doors.empty());
        note("quest: a mark", game && w.session().record().inputs.text().find("[mark") != std::string::npos);
        note("quest: stuck", game && game->status() == quest::Status::Stuck && shows("Panel"));
    }

    int looks_ = 0;
    std::set<QByteArray> shown_;
    std::map<std::string, Count> counts_;
};

} // namespace jobhunt::test
