#include "ui/snake/snake_picker.h"

#include "ui/pages/home_page.h"
#include "ui/settings/keyboard.h"
#include "ui/settings/settings.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/rivals/rivals_setup.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>

namespace jobhunt::ui {
namespace {

// A full row fits the smallest window.
constexpr int kSnakesInARow = 5;
constexpr int kNarrowestCard = 110;

QString whatIs(RuleSet rules) {
    switch (rules) {
    case RuleSet::Classic: return QObject::tr("Each round's prize multiplies the score.");
    case RuleSet::Career:
        return QObject::tr("More snakes and decorations, which trade score against comfort.");
    case RuleSet::Ladder: return QObject::tr("Twelve rounds to a job, with cards that act.");
    case RuleSet::Rivals: return QObject::tr("Two to four snakes race for the same offers.");
    }
    return {};
}

} // namespace

SnakePicker::SnakePicker(const snake::Catalogue& catalogue, HomePage& home)
    : QObject(&home), catalogue_(catalogue), home_(home), species_(new QGridLayout), about_(newLabel()) {
    auto* line = new QHBoxLayout;
    home.addSection(tr("Pick your snake"), line, species_, 8);
    about_->setObjectName("about-rules");
    about_->setForegroundRole(QPalette::PlaceholderText);
    about_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line->addWidget(about_, 1);
    auto* group = new QButtonGroup(this);
    // Career is in the Game menu. A player who left the home page on it finds the ladder in its place.
    const RuleSet shown = home.settings().rules == RuleSet::Career ? RuleSet::Ladder : home.settings().rules;
    for (const RuleSet rules : {RuleSet::Classic, RuleSet::Ladder, RuleSet::Rivals}) {
        QPushButton* button = newButton(nameOf(rules), this, [this, rules] {
            emit home_.settingChosen([rules](Settings& settings) { settings.rules = rules; });
            showSpecies(rules);
        });
        button->setObjectName(QString::fromStdString(wordFor(rules)));
        button->setToolTip(whatIs(rules));
        button->setCheckable(true);
        button->setChecked(rules == shown);
        group->addButton(button);
        home.addToHeading(button);
    }
    // Only now: Tab goes in the order in which they are made.
    level_ = home.newLevelBox(GameKind::Snake);
    size_ = home.newSettingBox("board-size", tr("Board size"), &Settings::size);
    pace_ = home.newSettingBox("game-pace", tr("Pace"), &Settings::pace);
    for (QComboBox* box : {level_, size_, pace_})
        line->addWidget(box);
    showSpecies(shown);
}

void SnakePicker::showSpecies(RuleSet rules) {
    while (const QLayoutItem* item = species_->itemAt(0))
        delete item->widget();
    home_.setHeading(rules == RuleSet::Rivals ? tr("Pick your rival") : tr("Pick your snake"));
    about_->setText(whatIs(rules));
    level_->setVisible(rules == RuleSet::Ladder);
    size_->setVisible(rules == RuleSet::Classic);
    last_ = pace_;
    if (rules == RuleSet::Rivals) {
        showMatches();
        return;
    }
    for (const std::string& id : catalogue_.species(rules)) {
        const CardText text = speciesText(catalogue_, id);
        const Card::Content content{portraitOf(SnakeLook::of(id), catalogue_.newSnake(id)->startLength()),
                                    text.name, text.points(), text.notes};
        const auto options = [this, id, rules] {
            return home_.settings().optionsFor(GameKind::Snake, [&](Options& wanted) {
                wanted.rules = rules;
                wanted.snake = id;
            });
        };
        Card* card = addCard(id, content, [this, id, options] {
            emit home_.settingChosen(
                [&](Settings& settings) { settings.snake = QString::fromStdString(id); });
            emit home_.playWanted(options());
        });
        home_.showBestOn(card, content, options);
        if (card->objectName() == home_.settings().snake)
            home_.prefer(card);
    }
}

void SnakePicker::showMatches() {
    const std::array<std::pair<Driver, QString>, 3> computers{
        {{Driver::Easy, tr("Errs like a beginner")},
         {Driver::Medium, tr("Minds her own business")},
         {Driver::Hard, tr("Races you, and cuts you off")}}};
    for (const auto& [driver, manner] : computers) {
        addCard("against-" + wordFor(driver),
                {portraitOf(SnakeLook::inSeat(1, {}), 1 + 2 * static_cast<int>(driver)),
                 nameOf(driver),
                 {},
                 {{manner}}},
                [this, level = driver] {
                    Options options = matchOptions(home_.settings(), catalogue_);
                    options.rivals = {{level}};
                    emit home_.playWanted(options);
                });
    }
    addCard("set-up", {art("rivals"), tr("Set up…"), {}, {{tr("Up to four friends and computers")}}}, [this] {
        auto* setup =
            new RivalsSetup(catalogue_, home_.settings(), home_.services().keyboard.layout(), &home_);
        setup->setAttribute(Qt::WA_DeleteOnClose);
        connect(setup, &QDialog::accepted, this, [this, setup] {
            emit home_.settingChosen([setup](Settings& settings) { setup->applyTo(settings); });
            emit home_.playWanted(matchOptions(home_.settings(), catalogue_));
        });
        setup->open();
    });
}

Card* SnakePicker::addCard(const std::string& name, Card::Content content,
                           const std::function<void()>& action) {
    auto* card = new Card(std::move(content));
    card->setObjectName(QString::fromStdString(name));
    card->setMinimumWidth(kNarrowestCard);
    connect(card, &Card::clicked, this, action);
    const int index = species_->count();
    species_->addWidget(card, index / kSnakesInARow, index % kSnakesInARow);
    QWidget::setTabOrder(std::exchange(last_, card), card);
    return card;
}

} // namespace jobhunt::ui
