#include "ui/quest/quest_ui.h"

#include "ui/pages/home_page.h"
#include "ui/quest/quest_page.h"
#include "ui/quest/quest_view.h"
#include "ui/texts.h"

namespace jobhunt::ui {
namespace {

QString starsOf(const ScoreEntry& entry) {
    const qsizetype stars = std::clamp<qsizetype>(numberIn(entry.figures, "stars"), 0, 3);
    return QString(stars, u'★') + QString(3 - stars, u'☆');
}

class QuestUi final : public GameUi {
public:
    QString name() const override { return QObject::tr("Queen's Quest"); }

    QString picture() const override { return "queen"; }
    std::shared_ptr<const BoardKit> boardKit() const override { return questKit(); }

    KeyMap defaultKeys() const override {
        KeyMap keys;
        keys.addMoves(KeyMap::wasd());
        keys.addMoves({{{Qt::Key_PageUp}, {Qt::Key_PageDown}, {Qt::Key_Home}, {Qt::Key_End}}});
        keys.add(Command::Break, {{Qt::Key_Return}});
        keys.add(Command::Undo, {{Qt::Key_Z}, {Qt::Key_Backspace}});
        keys.add(Command::Redo, {{Qt::Key_Y}});
        keys.add(Command::NextDoor, {{Qt::Key_N}});
        keys.add(Command::MarkDoor, {{Qt::Key_Space}});
        return keys;
    }

    void addTo(HomePage& home) const override {
        const auto fill = [](Shelf& shelf) {
            shelf.addSettingBox("board-size", QObject::tr("Board size"), &Settings::size);
            const auto add = [&](std::optional<Level> level, const Card::Content& content) {
                shelf.addGame("quest-" + (level ? wordFor(*level) : "plain"), content, GameKind::Quest,
                              [level](Settings& settings) { settings.levels[GameKind::Quest] = level; });
            };
            const std::map<Level, QString> signs{
                {Level::Easy, QObject::tr("A sign in every room tells which doors are walled up")},
                {Level::Medium, QObject::tr("Some signs are missing, and one leads to the next")},
                {Level::Hard, QObject::tr("No single sign is enough")}};
            for (const auto& [level, about] : signs)
                add(level, {art(level == Level::Easy     ? "door-open"
                                : level == Level::Medium ? "door-none"
                                                         : "door-walled"),
                            QObject::tr("%1 puzzle").arg(nameOf(level)),
                            {},
                            {{about}}});
            add({}, {art("hidden-wall"),
                     QObject::tr("Plain board"),
                     {},
                     {{QObject::tr("Hidden walls, and no signs")}}});
        };
        home.addEntry({"quest", name(), QObject::tr("Break the right walls to reach the queen."), fill,
                       art(picture()), 0x9A4A2E, GameKind::Quest});
    }

    GamePage* newPage(const Services& services, std::unique_ptr<Session> session) const override {
        return new QuestPage(services, std::move(session));
    }

    GameView* newView(const Services& services, const Session& session) const override {
        return new QuestView(services, session);
    }

    QString progress(const Result& result) const override {
        return QObject::tr("Points: %1 · Steps: %2")
            .arg(numberIn(result, "points"))
            .arg(numberIn(result, "steps"));
    }

    std::vector<ScoreColumn> scoreColumns(const Options&) const override {
        return {{QObject::tr("Score"), figureCell("points")},
                {QObject::tr("Stars"), starsOf},
                {QObject::tr("Below par"), figureCell("below_par")},
                {QObject::tr("Steps"), figureCell("steps")}};
    }

    QString outcomeOf(const ScoreEntry& entry) const override { return starsOf(entry); }

    QString inWords(const ScoreEntry& entry) const override {
        const std::int64_t belowPar = numberIn(entry.figures, "below_par");
        const auto steps = static_cast<int>(numberIn(entry.figures, "steps"));
        return translated(belowPar == 0
                              ? Message::tr("par in %n step(s)", nullptr, steps)
                              : Message::tr("%1 below par in %n step(s)", nullptr, steps).arg(belowPar));
    }
};

} // namespace

std::shared_ptr<const GameUi> questUi() {
    return std::make_shared<QuestUi>();
}

} // namespace jobhunt::ui
