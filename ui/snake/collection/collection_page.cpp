#include "ui/snake/collection/collection_page.h"

#include "core/snake/collection/goals.h"
#include "ui/settings/settings.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/storage/score_book.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTabWidget>
#include <QTableWidget>

namespace jobhunt::ui {
namespace {

constexpr int kTextColumn = 1;

QTableWidget* newTable(const char* name, const QStringList& headings) {
    auto* table = new QTableWidget(0, static_cast<int>(headings.size()));
    table->setObjectName(name);
    table->setHorizontalHeaderLabels(headings);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setTabKeyNavigation(false);
    table->setAlternatingRowColors(true);
    table->setShowGrid(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(kTextColumn, QHeaderView::Stretch);
    return table;
}

/// A row that the player has yet to earn is paler.
void addRow(QTableWidget& table, const QIcon& icon, const QStringList& cells, bool earned) {
    const int row = table.rowCount();
    table.insertRow(row);
    for (int column = 0; const QString& text : cells) {
        auto* item = new QTableWidgetItem(column == 0 ? icon : QIcon(), text);
        item->setForeground(earned ? colours().text : colours().muted);
        table.setItem(row, column++, item);
    }
    table.item(row, 0)->setData(Qt::AccessibleTextRole, cells.join(". "));
}

} // namespace

CollectionPage::CollectionPage(const Services& services)
    : services_(services), summary_(newLabel()), tabs_(new QTabWidget),
      goals_(newTable("goals", {tr("Goal"), tr("How"), tr("Done")})),
      cards_(newTable("cards", {tr("Card"), tr("What it does"), tr("Taken"), tr("Best payment")})) {
    setAccessibleName(tr("Collection"));
    goals_->setAccessibleName(tr("Goals"));
    cards_->setAccessibleName(tr("Cards"));
    tabs_->setAccessibleName(accessibleName());
    tabs_->addTab(goals_, tr("Goals"));
    tabs_->addTab(newWins(), tr("Wins"));
    tabs_->addTab(cards_, tr("Cards"));
    summary_->setObjectName("summary");
    summary_->setWordWrap(true);
    QPushButton* close = newButton(tr("Close"), this, [this] { emit closeWanted(); });
    auto* top = new QHBoxLayout;
    top->addWidget(summary_, 1);
    top->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(tabs_, 1);
    setFocusProxy(tabs_);
    connect(&services.scores, &ScoreBook::changed, this, &CollectionPage::refresh);
    services.scores.refresh();
    refresh();
}

QWidget* CollectionPage::newWins() {
    auto* wins = new QWidget;
    auto* grid = new QGridLayout(wins);
    for (int row = 0; const std::string& id : services_.games.catalogue().species(RuleSet::Ladder)) {
        for (const Level level : allOf<Level>()) {
            auto* square = new Card({});
            square->setObjectName(QString::fromStdString(id + '-' + wordFor(level)));
            connect(square, &Card::clicked, this, [this, id, level] { start({id, level}); });
            grid->addWidget(square, row, static_cast<int>(level));
            squares_.emplace_back(Run{id, level}, square);
        }
        ++row;
    }
    return wins;
}

void CollectionPage::refresh() {
    if (!services_.scores.isRead()) {
        summary_->setText(tr("Reading the scores…"));
        return;
    }
    collection_ = Collection::of(services_.scores.folder().entries);
    int won = 0;
    for (const auto& [run, square] : squares_) {
        const Collection::Runs runs = collection_.runs[run];
        won += runs.won > 0 ? 1 : 0;
        square->display(
            {.picture = faceOf(SnakeLook::of(run.first)),
             .title = speciesText(services_.games.catalogue(), run.first).name,
             .notes = {{nameOf(run.second)},
                       runs.played == 0 ? Note{tr("Not played")}
                                        : Note{(runs.won > 0 ? "✓ " : "") +
                                                   tr("Hired in %1 of %2").arg(runs.won).arg(runs.played),
                                               runs.won > 0 ? Note::Tone::Record : Note::Tone::Plain}}});
    }
    showGoals();
    showCards();
    summary_->setText(tr("Goals: %1 of %2 · Wins: %3 of %4 · Cards taken: %5 of %6")
                          .arg(collection_.goals.size())
                          .arg(snake::goals().size())
                          .arg(won)
                          .arg(squares_.size())
                          .arg(collection_.cards.size())
                          .arg(cards_->rowCount()) +
                      '\n' + tr("Ranked games count. Nothing is locked."));
    setAccessibleDescription(summary_->text());
}

void CollectionPage::showGoals() {
    goals_->setRowCount(0);
    for (const snake::Goal& goal : snake::goals()) {
        const bool met = collection_.goals.contains(std::string(goal.id));
        addRow(*goals_, {},
               {translated(goal.name), translated(goal.text), met ? "✓ " + tr("Done") : tr("Not yet")}, met);
    }
}

// A retired card is shown only to a player who has had it.
void CollectionPage::showCards() {
    const snake::Catalogue& catalogue = services_.games.catalogue();
    cards_->setRowCount(0);
    for (const std::string& id : catalogue.allDecorations()) {
        const auto tally = collection_.cards.find(id);
        const bool taken = tally != collection_.cards.end();
        if (!taken && catalogue.rulesOffering(id).empty())
            continue;
        const CardText text = decorationText(catalogue, id);
        const bool paid = taken && tally->second.bestPayment > snake::Score();
        addRow(*cards_, iconOf(badgeOf(catalogue.sample(id)->label())),
               {text.name, text.whole, QString::number(taken ? tally->second.taken : 0),
                paid ? shortened(tally->second.bestPayment.text()) : "–"},
               taken);
    }
}

void CollectionPage::play() {
    auto square = std::ranges::find_if(squares_, [](const auto& each) { return each.second->hasFocus(); });
    if (square == squares_.end())
        square = std::ranges::min_element(squares_, {}, [this](const auto& each) {
            return std::pair(collection_.runs[each.first].won > 0, each.first.second);
        });
    if (square != squares_.end())
        start(square->first);
}

void CollectionPage::start(const Run& run) {
    const Options options = services_.settings.optionsFor(GameKind::Snake, [&](Options& wanted) {
        wanted.rules = RuleSet::Ladder;
        std::tie(wanted.snake, wanted.level) = run;
    });
    emit playWanted(newRecord(options, services_.games));
}

void CollectionPage::resizeEvent(QResizeEvent*) {
    const double zoom = zoomFor(size());
    setFont(fontOf(inTypeScale(13 * zoom)));
    cards_->setIconSize(QSize(28, 28) * zoom);
}

} // namespace jobhunt::ui
