#include "ui/snake/bench/bench_page.h"

#include "core/games.h"
#include "core/session.h"
#include "core/snake/ladder/ladder_rules.h"
#include "core/text.h"
#include "ui/look/art.h"
#include "ui/scores/export.h"
#include "ui/settings/settings.h"
#include "ui/snake/bench/call_stepper.h"
#include "ui/snake/bench/chain_diagram.h"
#include "ui/snake/cv/cv_editor.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/prompts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QTextDocument>

namespace jobhunt::ui {
namespace {

/// The ladder's, or as many as the chain that came to the bench.
int placesFor(const snake::Cv& cv) {
    return std::max(snake::LadderRules::of(Level::Medium).cvSize, cv.size());
}

std::string idOf(const QListWidgetItem& item) {
    return item.data(Qt::UserRole).toString().toStdString();
}

} // namespace

BenchPage::BenchPage(const Services& services, const snake::Cv& cv, bool hidesValues)
    : services_(services), game_(services.games.catalogue(), {.species = cv.species}),
      species_(new QComboBox), cards_(new QListWidget), editor_(new CvEditor(game_, cv, placesFor(cv))),
      verdict_(newParagraph()), hide_(new QCheckBox(tr("Hide values"))),
      stepper_(new CallStepper(game_.catalogue())) {
    setAccessibleName(tr("Card bench"));
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->setSpacing(4);
    layout->addLayout(newToolBar());
    layout->addWidget(editor_);
    verdict_->setObjectName("verdict");
    hide_->setObjectName("hideValues");
    hide_->setChecked(hidesValues);
    setPlainToolTip(*hide_, tr("Each value is hidden until its call returns, so that you can predict it."));
    QBoxLayout* middle = newBox(kRow, {verdict_, hide_});
    middle->setStretch(0, 1);
    layout->addLayout(middle);
    auto* lower = new QHBoxLayout;
    layout->addLayout(lower, 1);
    lower->addWidget(cards_);
    lower->addWidget(stepper_, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(cards_);
    listCards();

    connect(editor_, &CvEditor::changed, this, &BenchPage::showChain);
    connect(stepper_, &CallStepper::valuesHidden, editor_, &CvEditor::hideTotals);
    connect(hide_, &QCheckBox::toggled, stepper_, &CallStepper::setHidesValues);
    stepper_->setHidesValues(hidesValues);
    showChain();
}

WorkshopPage* BenchPage::make(const Services& services, const Session* inView) {
    if (inView && inView->options().game == GameKind::Snake) {
        const snake::Cv& worn = gameOf<snake::Game>(*inView).players().front().cv();
        snake::Cv cv{worn.species};
        for (const snake::Cv::Card& card : worn.cards)
            cv.cards.push_back({.id = card.id, .count = card.count});
        return new BenchPage(services, cv, false);
    }
    const snake::Catalogue& catalogue = services.games.catalogue();
    std::vector<std::string> cards = catalogue.decorations(RuleSet::Classic);
    cards.resize(std::min<std::size_t>(cards.size(), 2));
    return new BenchPage(services, snake::Cv::of(catalogue.species(RuleSet::Classic).front(), cards), true);
}

WorkshopPage* BenchPage::rebuilt() const {
    return new BenchPage(services_, cv(), hide_->isChecked());
}

QLayout* BenchPage::newToolBar() {
    auto* bar = new QHBoxLayout;
    species_->setObjectName("species");
    species_->setAccessibleName(tr("Snake"));
    for (const std::string& id : game_.catalogue().allSpecies())
        species_->addItem(speciesText(game_.catalogue(), id).name, QString::fromStdString(id));
    connect(species_, &QComboBox::activated, this, [this] {
        editor_->wear(CvDraft({species_->currentData().toString().toStdString(), cv().cards}));
        stepper_->showClassOf(cv().species);
    });
    bar->addWidget(species_);
    bar->addStretch();

    const auto add = [&](const char* name, const QString& text, const std::function<void()>& action) {
        QPushButton* button = newButton(text, this, action);
        button->setObjectName(name);
        bar->addWidget(button);
        return button;
    };
    setPlainToolTip(*add("playCards", tr("Play with these"), [this] { play(); }),
                    tr("F5 starts the game, and comes back here."));
    add("watchCards", tr("Watch the autopilot"), [this] { start(true); });
    add("saveDiagram", tr("Save the diagram…"),
        [this] { askToSaveBytes(this, "chain.svg", ChainDiagram::svgOf(stepper_->chain()).toStdString()); });
    add("closeBench", tr("Close"), [this] { emit closeWanted(); });
    return bar;
}

void BenchPage::listCards() {
    cards_->setObjectName("cards");
    keepSize(*cards_, 12.5);
    cards_->setAccessibleName(tr("Cards. Enter wraps her in one."));
    cards_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const snake::Catalogue& catalogue = game_.catalogue();
    for (const std::string& id : catalogue.allDecorations()) {
        if (catalogue.rulesOffering(id).empty())
            continue;
        const CardText text = decorationText(catalogue, id);
        auto* item = new QListWidgetItem(iconOf(badgeOf(catalogue.sample(id)->label())), text.name, cards_);
        item->setData(Qt::UserRole, QString::fromStdString(id));
        item->setData(Qt::AccessibleDescriptionRole, text.whole);
        item->setToolTip(Qt::convertFromPlainText(text.whole, Qt::WhiteSpaceNormal));
    }
    cards_->setCurrentRow(0);
    connect(cards_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { stepper_->showClassOf(idOf(*item)); });
    connect(cards_, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { wrapIn(idOf(*item)); });
    // Not itemActivated(), which a click also sends on some desktops.
    cards_->addAction(QString(), this, [this] { wrapIn(idOf(*cards_->currentItem())); });
    cards_->actions().back()->setShortcuts({Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space});
    cards_->actions().back()->setShortcutContext(Qt::WidgetShortcut);
}

snake::Cv BenchPage::cv() const {
    return editor_->draft().cv();
}

void BenchPage::wrapIn(const std::string& id) {
    snake::Cv wrapped = cv();
    if (wrapped.size() == editor_->places()) {
        verdict_->setText(tr("The CV is full. Drop a card first."));
        verdict_->setForegroundRole(QPalette::BrightText);
        announce(*this, verdict_->text());
        return;
    }
    wrapped.cards.push_back({id});
    editor_->wear(CvDraft(wrapped));
    announce(*this, tr("Place %1.").arg(wrapped.size()));
}

Record BenchPage::trial() const {
    std::vector<RuleSet> left{RuleSet::Classic, RuleSet::Career, RuleSet::Ladder};
    std::vector<std::string> ids = cv().ids();
    ids.insert(ids.begin(), cv().species);
    for (const std::string& id : ids) {
        const std::vector<RuleSet> offering = game_.catalogue().rulesOffering(id);
        std::erase_if(left, [&](RuleSet rules) { return std::ranges::count(offering, rules) == 0; });
        if (left.empty())
            throw Error(Message::tr("no rules offer %1 together with all that it wraps").arg(inQuotes(id)));
    }
    const Options options = services_.settings.optionsFor(GameKind::Snake, [&](Options& chosen) {
        chosen.rules = left.front();
        chosen.snake = cv().species;
        chosen.cards = cv().ids();
    });
    return startSession(newRecord(options, services_.games), services_.games)
        ->record(); // It may refuse them.
}

void BenchPage::showChain() {
    species_->setCurrentIndex(species_->findData(QString::fromStdString(cv().species)));
    stepper_->display(cv());
    if (editor_->selected() >= 0)
        stepper_->showClassOf(cv().cards.at(editor_->selected()).id);
    findChild<QPushButton*>("saveDiagram")->setEnabled(!stepper_->chain().empty());
    try {
        verdict_->setText(
            tr("Click a card below to wrap her in it. Rules: %1.").arg(nameOf(trial().options.rules)));
        verdict_->setForegroundRole(QPalette::PlaceholderText);
    } catch (const Error& error) {
        verdict_->setText(sentence(error.message()));
        verdict_->setForegroundRole(QPalette::BrightText);
    }
}

void BenchPage::start(bool isDemo) {
    try {
        emit trialWanted(trial(), isDemo);
    } catch (const Error& error) {
        tell(this, tr("The game cannot start"), sentence(error.message()));
    }
}

} // namespace jobhunt::ui
