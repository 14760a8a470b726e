#include "ui/scores/score_dialog.h"

#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/storage/game_keeper.h"
#include "ui/storage/loading.h"
#include "ui/storage/score_book.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/prompts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QTableView>

namespace jobhunt::ui {

ScoreDialog::ScoreDialog(GameKeeper& keeper, const Services& services, const std::optional<Options>& options,
                         QWidget* parent)
    : QDialog(parent), keeper_(keeper), services_(services), folder_(services.scores.folder()),
      model_(services.uis), chooser_(new QComboBox), view_(new QTableView),
      summary_(newLabel(tr("Reading the scores…"))) {
    setWindowTitle(tr("Scores"));
    resize(QSize(720, 480).boundedTo(parent->size() - QSize(16, 40)));
    chooser_->setAccessibleName(tr("Score table"));
    chooser_->setAccessibleDescription(chooser_->accessibleName());
    view_->setAccessibleName(tr("Scores"));
    view_->setModel(&model_);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setTabKeyNavigation(false);
    view_->setAlternatingRowColors(true);
    view_->setShowGrid(false);
    view_->setWordWrap(false);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->horizontalHeader()->setResizeContentsPrecision(30);
    view_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    summary_->setWordWrap(true);
    summary_->setObjectName("summary");

    entryButtons_ = {newButton(tr("Watch"), this, [this] { watch(); }),
                     newButton(tr("Play this board"), this, [this] { playAgain(); }),
                     newButton(tr("Delete"), this, [this] { askToRemove(); })};
    auto* buttons = new QHBoxLayout;
    for (QWidget* button : entryButtons_)
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(newButton(tr("Close"), this, [this] { reject(); }));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(chooser_);
    layout->addWidget(view_);
    layout->addWidget(summary_);
    layout->addLayout(buttons);

    connect(chooser_, &QComboBox::currentIndexChanged, this, &ScoreDialog::showTable);
    view_->addAction(QString(), QKeySequence::Delete, this, [this] { askToRemove(); });
    connect(view_, &QTableView::doubleClicked, this, &ScoreDialog::watch);
    connect(&services.scores, &ScoreBook::changed, this,
            [this, options] { tables_.empty() ? listTables(options) : showTable(); });
    services.scores.refresh();
}

void ScoreDialog::listTables(const std::optional<Options>& wanted) {
    const auto last = std::ranges::max_element(
        folder_.entries, {}, [](const ScoreEntry& entry) { return std::tie(entry.date, entry.file); });
    const bool anyPlayed = last != folder_.entries.end();
    lastPlayed_ = anyPlayed ? last->file : QString();
    model_.mark(lastPlayed_);
    const Options first = ScoreEntry::tableOf(
        wanted.value_or(anyPlayed ? last->options : services_.settings.optionsFor(services_.uis.first())));
    tables_ = {first};
    for (const ScoreEntry& entry : folder_.entries)
        if (entry.ranked && std::ranges::count(tables_, entry.table()) == 0)
            tables_.push_back(entry.table());
    std::ranges::sort(tables_, {}, [](const Options& table) {
        return std::tuple(table.game, table.rules, table.edition, table.level, table.size, table.pace,
                          table.opponent);
    });
    QStringList names;
    for (const Options& table : tables_)
        names << summaryOf(services_.uis, table);
    chooser_->addItems(names << tr("Games that are not ranked"));
    const auto opened =
        !wanted && anyPlayed && !last->ranked ? tables_.end() : std::ranges::find(tables_, first);
    chooser_->setCurrentIndex(static_cast<int>(opened - tables_.begin()));
}

void ScoreDialog::showTable() {
    const auto index = static_cast<std::size_t>(chooser_->currentIndex());
    const bool ranked = index < tables_.size();
    if (ranked)
        model_.setTable(tables_[index], folder_.table(tables_[index]));
    else
        model_.setTable(std::nullopt, folder_.unranked());
    view_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    const auto marked = std::ranges::find(model_.entries(), lastPlayed_, &ScoreEntry::file);
    view_->selectRow(marked == model_.entries().end() ? 0
                                                      : static_cast<int>(marked - model_.entries().begin()));
    for (QWidget* button : entryButtons_)
        button->setEnabled(model_.rowCount() > 0);

    const auto tally =
        ranked ? services_.uis[tables_[index].game].tally(tables_[index], model_.entries()) : std::nullopt;
    QStringList lines{tally.value_or(tr("Games: %1").arg(model_.rowCount()))};
    if (ranked && model_.rowCount() == 0)
        lines = {tr(
            "No ranked game yet. Finish one with these options, without a hint or an undo, and it appears here. The list above has the other tables.")};
    if (!folder_.problems.isEmpty())
        lines << tr("Files that cannot be opened, and are left as they are: %1. The first: %2")
                     .arg(folder_.problems.size())
                     .arg(folder_.problems.front());
    summary_->setText(lines.join('\n'));
}

void ScoreDialog::playAgain() {
    withSelected([this](const ScoreEntry& entry) {
        Record record = loadGame(entry.file, services_.games).record.rewound();
        record.names.clear();
        accept();
        emit playWanted(record);
    });
}

void ScoreDialog::withSelected(const std::function<void(const ScoreEntry&)>& action) {
    try {
        if (const QModelIndex index = view_->currentIndex(); index.isValid())
            action(model_.entries().at(index.row()));
    } catch (const Error& error) {
        tell(this, tr("The file cannot be opened"), translated(error.message()));
    }
}

void ScoreDialog::watch() {
    withSelected([this](const ScoreEntry& entry) {
        const Record record = loadGame(entry.file, services_.games).record;
        hide(); // It comes back as it is when the replay is closed.
        emit watchWanted(record);
    });
}

void ScoreDialog::askToRemove() {
    withSelected([this](const ScoreEntry& entry) {
        confirm(this, tr("Delete"), tr("Delete this game and its replay for good?"),
                {{tr("Delete"), [this, entry] { remove(entry); }}});
    });
}

void ScoreDialog::remove(const ScoreEntry& entry) {
    try {
        for (const auto& [sequel, beginning] : folder_.beginnings)
            if (sequel == entry.file)
                keeper_.deleteScore(beginning);
        keeper_.deleteScore(entry);
    } catch (const Error& error) {
        tell(this, tr("Not deleted"), translated(error.message()));
    }
    services_.scores.refresh();
}

} // namespace jobhunt::ui
