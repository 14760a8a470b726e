#include "ui/snake/snake_picker.h"

#include "ui/pages/home_page.h"
#include "ui/settings/settings.h"
#include "ui/snake/portrait.h"
#include "ui/snake/snake_texts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>

namespace jobhunt::ui {
namespace {

constexpr int kCardsInARow = 4;

QString whatIs(RuleSet rules) {
    switch (rules) {
    case RuleSet::Classic: return QObject::tr("Decorations only multiply the score.");
    case RuleSet::Career:
        return QObject::tr("More snakes and decorations, which trade score against comfort.");
    case RuleSet::Ladder:
        return QObject::tr("Twelve rounds to a job, with cards that act and whose order matters.");
    }
    return {};
}

} // namespace

SnakePicker::SnakePicker(const snake::Catalogue& catalogue, HomePage& home)
    : QObject(&home), catalogue_(catalogue), home_(home), species_(new QGridLayout), level_(new QComboBox) {
    home.addSection(tr("Pick your snake"), species_, 8);
    auto* group = new QButtonGroup(this);
    // Career is in the Game menu. A player who left the home page on it finds the ladder in its place.
    const RuleSet shown = home.settings().rules == RuleSet::Classic ? RuleSet::Classic : RuleSet::Ladder;
    for (const RuleSet rules : {RuleSet::Classic, RuleSet::Ladder}) {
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
    level_->setObjectName("level");
    level_->setAccessibleName(tr("Level"));
    level_->addItems(namesOfAll<Level>());
    level_->setCurrentIndex(static_cast<int>(home.settings().ladderLevel));
    connect(level_, &QComboBox::currentIndexChanged, this, [this](int index) {
        emit home_.settingChosen(
            [index](Settings& settings) { settings.ladderLevel = static_cast<Level>(index); });
    });
    home.addToHeading(level_);
    showSpecies(shown);
}

void SnakePicker::showSpecies(RuleSet rules) {
    while (const QLayoutItem* item = species_->itemAt(0))
        delete item->widget();
    level_->setEnabled(rules == RuleSet::Ladder); // not hidden, which would move the buttons under the mouse
    QWidget* previous = level_;
    for (int index = 0; const std::string& id : catalogue_.species(rules)) {
        const CardText text = speciesText(catalogue_, id);
        auto* card = new Card(
            {portraitOf(id, catalogue_.hatch(id)->startLength()), text.name, text.points(), text.notes});
        card->setObjectName(QString::fromStdString(id));
        connect(card, &Card::clicked, this, [this, id, rules] {
            emit home_.playWanted(home_.settings().optionsFor(GameKind::Snake, [&](Options& options) {
                options.rules = rules;
                options.snake = id;
            }));
        });
        species_->addWidget(card, index / kCardsInARow, index % kCardsInARow);
        QWidget::setTabOrder(std::exchange(previous, card), card);
        ++index;
    }
}

} // namespace jobhunt::ui
