#include "ui/snake/snake_ui.h"

#include "core/snake/setup/type.h"
#include "ui/pages/home_page.h"
#include "ui/snake/play/demo_page.h"
#include "ui/snake/rivals/rivals_page.h"
#include "ui/snake/rivals/rivals_scores.h"
#include "ui/snake/rivals/rivals_view.h"
#include "ui/snake/snake_shelves.h"
#include "ui/snake/solo/snake_page.h"
#include "ui/snake/solo/snake_view.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"

namespace jobhunt::ui {
namespace {

QString jobOf(const ScoreEntry& entry) {
    return jobReached(static_cast<int>(numberIn(entry.figures, "workplace")),
                      entry.figures.contains("hired"));
}

class SnakeUi final : public GameUi {
public:
    explicit SnakeUi(snake::Catalogue catalogue) : catalogue_(std::move(catalogue)) {}

    QString name() const override { return "JobHunt"; }
    QString picture() const override { return "dream"; }

    std::shared_ptr<const BoardKit> boardKit() const override { return floorKit(catalogue_); }

    KeyMap defaultKeys() const override {
        KeyMap keys;
        keys.addMoves(KeyMap::wasd());
        keys.add(Command::Pause, {{Qt::Key_P}, {Qt::Key_Space}, {Qt::Key_Escape}});
        return keys;
    }

    void addTo(HomePage& home) const override { addSnakeShelves(home, catalogue_); }

    GamePage* newPage(const Services& services, std::unique_ptr<Session> session) const override {
        if (snake::isMatch(*session))
            return new RivalsPage(services, std::move(session));
        return new SnakePage(services, std::move(session));
    }

    GamePage* newDemo(const Services& services, std::unique_ptr<Session> session) const override {
        return new DemoPage(services, std::move(session));
    }

    GameView* newView(const Services& services, const Session& session) const override {
        if (snake::isMatch(session))
            return new RivalsView(services, gameOf<snake::Match>(session));
        return new SnakeView(services, gameOf<snake::Game>(session), session.options().rules);
    }

    std::optional<MultiplierBreakdown> breakdown(const Session& session) const override {
        if (snake::isMatch(session))
            return breakdownOf(gameOf<snake::Match>(session));
        const auto& game = gameOf<snake::Game>(session);
        const std::vector<snake::Layer> layers = game.snake().layers();
        const MultiplierText text = MultiplierText::of(layers, game.cvIsEditable());
        return MultiplierBreakdown{text.line, {text.brief}, text.exact};
    }

    QString progress(const Result& result) const override {
        return textIn(result, "status") == wordOf(snake::Status::Won)
                   ? QObject::tr("Hired!")
                   : QObject::tr("Round %1").arg(numberIn(result, "round"));
    }

    std::optional<QString> tally(const Options& options,
                                 const std::vector<ScoreEntry>& table) const override {
        return options.rules == RuleSet::Rivals ? std::optional(matchTally(table)) : std::nullopt;
    }

    std::vector<ScoreColumn> scoreColumns(const Options& table) const override {
        if (table.rules == RuleSet::Rivals)
            return matchColumns();
        return {{QObject::tr("Score"),
                 [](const ScoreEntry& entry) { return shortened(textIn(entry.figures, "score")); },
                 figureCell("score")},
                {QObject::tr("Snake"),
                 [this](const ScoreEntry& entry) { return nameOfRow(entry.options.snake); }},
                table.rules == RuleSet::Ladder
                    ? ScoreColumn{QObject::tr("Reached"), jobOf,
                                  [this](const ScoreEntry& entry) { return progress(entry.figures); }}
                    : ScoreColumn{QObject::tr("Round"), figureCell("round")},
                {QObject::tr("Multiplier"),
                 [](const ScoreEntry& entry) {
                     return times(snake::Multiplier(textIn(entry.figures, "multiplier")));
                 },
                 [this](const ScoreEntry& entry) {
                     QStringList lines{'x' + figureCell("multiplier")(entry)};
                     for (const QString& card : figureCell("cards")(entry).split(' ', Qt::SkipEmptyParts))
                         lines << nameOfRow(card.toStdString());
                     return lines.join('\n');
                 }}};
    }

    bool isWorthBeating(const ScoreEntry& entry) const override {
        return textIn(entry.figures, "score") != "0";
    }

    void adjustForToday(Options& options) const override {
        GameUi::adjustForToday(options);
        options.rules = RuleSet::Ladder;
    }

    QString outcomeOf(const ScoreEntry& entry) const override {
        return QObject::tr("%1, %2 points").arg(jobOf(entry), inWords(entry));
    }

private:
    /// The name of a species or a card. A score from a build with another catalogue has only the id.
    [[nodiscard]] QString nameOfRow(const std::string& id) const {
        if (std::ranges::count(catalogue_.allSpecies(), id) > 0)
            return nameOf(catalogue_.newSnake(id)->label());
        return std::ranges::count(catalogue_.allDecorations(), id) > 0 ? nameOfChoice(catalogue_, id)
                                                                       : QString::fromStdString(id);
    }

    snake::Catalogue catalogue_;
};

} // namespace

std::shared_ptr<const GameUi> snakeUi(const snake::Catalogue& catalogue) {
    return std::make_shared<SnakeUi>(catalogue);
}

} // namespace jobhunt::ui
