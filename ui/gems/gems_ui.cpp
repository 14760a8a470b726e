#include "ui/gems/gems_ui.h"

#include "core/gems/type.h"
#include "ui/gems/gems_page.h"
#include "ui/gems/gems_view.h"
#include "ui/pages/home_page.h"
#include "ui/settings/settings.h"

namespace jobhunt::ui {
namespace {

/// 1, 0 or -1: a win, a tie or a loss for player 1.
std::int64_t signOf(const ScoreEntry& entry) {
    return std::clamp<std::int64_t>(gems::leadIn(entry.figures), -1, 1);
}

QString withGems(const QString& pattern, const Result& result) {
    return pattern.arg(numberIn(result, "gems_1")).arg(numberIn(result, "gems_2"));
}

/// `side` is 1 or 2.
QString nameOnSide(const ScoreEntry& entry, int side) {
    const std::string figure = "name_" + std::to_string(side);
    return entry.figures.contains(figure) ? QString::fromStdString(textIn(entry.figures, figure))
                                          : QObject::tr("Player %1").arg(side);
}

QString winnerOf(const ScoreEntry& entry) {
    return signOf(entry) == 0 ? QObject::tr("Tie") : nameOnSide(entry, signOf(entry) > 0 ? 1 : 2);
}

QString verdictForOne(const ScoreEntry& entry) {
    if (signOf(entry) == 0)
        return QObject::tr("Tie");
    return signOf(entry) > 0 ? QObject::tr("Win") : QObject::tr("Loss");
}

class GemsUi final : public GameUi {
public:
    QString name() const override { return QObject::tr("Gem Hunters"); }

    QString picture() const override { return "gem"; }
    std::shared_ptr<const BoardKit> boardKit() const override { return gemsKit(); }

    KeyMap defaultKeys() const override {
        KeyMap keys;
        keys.addMoves({{{Qt::Key_U}, {Qt::Key_D}, {Qt::Key_L}, {Qt::Key_R}}});
        keys.add(Command::Undo, {{Qt::Key_Z}, {Qt::Key_Backspace}});
        return keys;
    }

    void addTo(HomePage& home) const override {
        const auto fill = [](Shelf& shelf) {
            shelf.addLevelBox(GameKind::Gems);
            const std::map<Opponent, QString> manners{
                {Opponent::Human, QObject::tr("Take turns at one keyboard, on a plain board")},
                {Opponent::Easy, QObject::tr("A computer that often wanders")},
                {Opponent::Medium, QObject::tr("A computer that heads for the nearest gem")},
                {Opponent::Perfect, QObject::tr("A computer that never errs")}};
            for (const auto& [opponent, manner] : manners)
                shelf.addGame("against-" + wordFor(opponent),
                              {art(opponent == Opponent::Human ? "hunter-1" : "hunter-2"),
                               nameOf(opponent),
                               {},
                               {{manner}},
                               std::array<QRgb, 4>{0x2563AE, 0x3B7A2A, 0xB85400, 0x7A1F3D}.at(
                                   static_cast<int>(opponent))},
                              GameKind::Gems,
                              [chosen = opponent](Settings& settings) { settings.opponent = chosen; });
        };
        home.addEntry({"gems", name(), QObject::tr("Race for the gems, in 15 turns each."), fill,
                       art(picture()), 0x43306B, GameKind::Gems});
    }

    GamePage* newPage(const Services& services, std::unique_ptr<Session> session) const override {
        return new GemsPage(services, std::move(session));
    }

    GameView* newView(const Services& services, const Session& session) const override {
        return new GemsView(services, session);
    }

    std::vector<std::string> namesFor(const Options& options, const Settings& settings) const override {
        if (options.opponent != Opponent::Human)
            return settings.player.isEmpty() ? std::vector<std::string>()
                                             : std::vector{settings.player.toStdString()};
        const auto orNumber = [](const QString& name, int number) {
            return (name.isEmpty() ? QObject::tr("Player %1").arg(number) : name).toStdString();
        };
        return {orNumber(settings.player, 1), orNumber(settings.secondPlayer, 2)};
    }

    QString progress(const Result& result) const override {
        return withGems(QObject::tr("Gems: %1 to %2"), result);
    }

    std::vector<ScoreColumn> scoreColumns(const Options& table) const override {
        return {{QObject::tr("Gems"),
                 [](const ScoreEntry& entry) { return withGems(QObject::tr("%1 to %2"), entry.figures); }},
                table.opponent == Opponent::Human ? ScoreColumn{QObject::tr("Winner"), winnerOf}
                                                  : ScoreColumn{QObject::tr("Result"), verdictForOne}};
    }

    QString playersOf(const ScoreEntry& entry) const override {
        return entry.options.opponent == Opponent::Human ? nameOnSide(entry, 1) + " – " + nameOnSide(entry, 2)
                                                         : entry.player;
    }

    QString outcomeOf(const ScoreEntry& entry) const override {
        return scoreColumns(entry.options).back().text(entry);
    }

    void adjustForToday(Options& options) const override {
        GameUi::adjustForToday(options);
        options.opponent = Opponent::Perfect;
    }

    std::optional<QString> tally(const Options& options,
                                 const std::vector<ScoreEntry>& table) const override {
        const auto count = [&](int outcome) { return std::ranges::count(table, outcome, signOf); };
        if (options.opponent != Opponent::Human)
            return QObject::tr("Your wins: %1 · Ties: %2 · Losses: %3")
                .arg(count(1))
                .arg(count(0))
                .arg(count(-1));
        std::map<QString, int> winsOf; // Names change sides, so two people are counted by name.
        for (const ScoreEntry& entry : table)
            if (signOf(entry) != 0)
                ++winsOf[winnerOf(entry)];
        QStringList parts;
        for (const auto& [name, wins] : winsOf)
            parts << QObject::tr("Won by %1: %2").arg(name, QString::number(wins));
        return (parts << QObject::tr("Ties: %1").arg(count(0))).join(" · ");
    }
};

} // namespace

std::shared_ptr<const GameUi> gemsUi() {
    return std::make_shared<GemsUi>();
}

} // namespace jobhunt::ui
