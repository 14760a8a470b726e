#include "ui/snake/snake_shelves.h"

#include "ui/pages/home_page.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/rivals/rivals_setup.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/rivals_texts.h"
#include "ui/snake/texts/snake_texts.h"

namespace jobhunt::ui {
namespace {

void addSpecies(Shelf& shelf, const snake::Catalogue& catalogue, RuleSet rules) {
    for (const std::string& id : catalogue.species(rules)) {
        const CardText text = speciesText(catalogue, id);
        const SnakeLook look = SnakeLook::of(id);
        Card::Content content{portraitOf(look), text.name, text.points(), text.notes, look.outline};
        if (const std::string own = catalogue.signatureOf(id); rules == RuleSet::Ladder && !own.empty()) {
            const CardText card = decorationText(catalogue, own);
            content.headline = QObject::tr("Starts at %1")
                                   .arg(times(snake::Cv::of(id, {own}).build(catalogue)->multiplier()));
            content.notes.push_back({QObject::tr("Her own card: %1").arg(card.name), Note::Tone::Record});
            content.notes.push_back({descriptionOf(catalogue.sample(own)->label())});
        }
        shelf.addGame(id, content, GameKind::Snake, [id, rules](Settings& settings) {
            settings.rules = rules;
            settings.snake = QString::fromStdString(id);
        });
    }
}

void addMatches(Shelf& shelf, const snake::Catalogue& catalogue) {
    HomePage& home = shelf.home();
    const std::map<Driver, QString> manners{{Driver::Easy, QObject::tr("Errs like a beginner")},
                                            {Driver::Medium, QObject::tr("Minds her own business")},
                                            {Driver::Hard, QObject::tr("Races you, and cuts you off")}};
    const auto play = [&home](const Options& options) {
        emit home.settingChosen([](Settings& settings) { settings.rules = RuleSet::Rivals; });
        emit home.playWanted(options);
    };
    for (const auto& [driver, manner] : manners)
        shelf.addCard("against-" + wordFor(driver),
                      {portraitOf(SnakeLook::inSeat(1, {}, driver)),
                       nameOf(driver),
                       computerName(driver, 1),
                       {{manner}},
                       0x6E2C10},
                      [&home, &catalogue, play, level = driver] {
                          Options options = matchOptions(home.settings(), catalogue);
                          options.rivals = {{level}};
                          play(options);
                      });
    shelf.addCard(
        "set-up",
        {art("rivals"), QObject::tr("Set up…"), {}, {{QObject::tr("Up to four friends and computers")}}},
        [&home, &catalogue, play] {
            auto* setup = new RivalsSetup(catalogue, home.settings(), &home);
            setup->setAttribute(Qt::WA_DeleteOnClose);
            QObject::connect(setup, &QDialog::accepted, &home, [&home, &catalogue, play, setup] {
                emit home.settingChosen([setup](Settings& settings) { setup->applyTo(settings); });
                play(matchOptions(home.settings(), catalogue));
            });
            setup->open();
        });
}

void addPaceBox(Shelf& shelf) {
    shelf.addSettingBox("game-pace", QObject::tr("Pace"), &Settings::pace);
}

} // namespace

void addSnakeShelves(HomePage& home, const snake::Catalogue& catalogue) {
    home.addFirst({"classic", nameOf(RuleSet::Classic),
                   QObject::tr("Pick a snake. Each round's decoration multiplies her score."),
                   [&catalogue](Shelf& shelf) { addSpecies(shelf, catalogue, RuleSet::Classic); }});
    home.addEntry({"ladder", nameOf(RuleSet::Ladder),
                   QObject::tr("Build a CV in twelve rounds, and get the job."),
                   [&catalogue](Shelf& shelf) {
                       shelf.addLevelBox(GameKind::Snake);
                       addPaceBox(shelf);
                       shelf.addRemark([&settings = shelf.home().settings()] {
                           return whatLevelMeans(settings.levelOf(GameKind::Snake).value_or(Level::Medium));
                       });
                       addSpecies(shelf, catalogue, RuleSet::Ladder);
                   },
                   art("dream"), 0x27496E, GameKind::Snake, RuleSet::Ladder});
    home.addEntry({"plus", nameOf(RuleSet::Career),
                   QObject::tr("Classic with more snakes, and cards that have a price."),
                   [&catalogue](Shelf& shelf) {
                       addPaceBox(shelf);
                       addSpecies(shelf, catalogue, RuleSet::Career);
                   },
                   art("offer"), 0x17766B, GameKind::Snake, RuleSet::Career});
    home.addEntry({"rivals", nameOf(RuleSet::Rivals),
                   QObject::tr("Two to four snakes race for the same offers."),
                   [&catalogue](Shelf& shelf) {
                       addPaceBox(shelf);
                       addMatches(shelf, catalogue);
                   },
                   art("rivals"), 0x7A2E4E, GameKind::Snake, RuleSet::Rivals});
}

} // namespace jobhunt::ui
