#include "ui/scores/score_model.h"

#include "ui/dates.h"
#include "ui/scores/score_texts.h"
#include "ui/texts.h"

#include <QDateTime>
#include <QFont>

namespace jobhunt::ui {
namespace {

/// For a table with games of every kind.
std::vector<ScoreColumn> mixedColumns(const GameUis& uis) {
    const auto resultColumn = [&uis](const ScoreEntry& entry) {
        return uis[entry.options.game].scoreColumns(entry.options).front();
    };
    return {{QObject::tr("Score"), [=](const ScoreEntry& entry) { return resultColumn(entry).text(entry); },
             [=](const ScoreEntry& entry) { return resultColumn(entry).toolTip(entry); }},
            {QObject::tr("Game"), [&uis](const ScoreEntry& entry) { return uis[entry.options.game].name(); },
             [&uis](const ScoreEntry& entry) { return summaryOf(uis, entry.options); }}};
}

} // namespace

void ScoreModel::setTable(const std::optional<Options>& table, std::vector<ScoreEntry> entries) {
    beginResetModel();
    entries_ = std::move(entries);
    columns_ = {{tr("Name"),
                 [this](const ScoreEntry& entry) {
                     const QString players = uis_[entry.options.game].playersOf(entry);
                     return players.isEmpty() ? "–" : players;
                 }},
                {tr("Date"), [](const ScoreEntry& entry) {
                     return dateAndTimeText(QDateTime::fromString(entry.date, Qt::ISODate));
                 }}};
    std::ranges::copy(table ? uis_[table->game].scoreColumns(*table) : mixedColumns(uis_),
                      std::back_inserter(columns_));
    endResetModel();
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const {
    const ScoreColumn& column = columns_.at(index.column());
    const ScoreEntry& entry = entries_.at(index.row());
    if (role == Qt::DisplayRole)
        return column.text(entry);
    if (role == Qt::FontRole && entry.file == marked_) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::AccessibleDescriptionRole)
        return column.toolTip(entry);
    if (role == Qt::ToolTipRole)
        return plainToolTip(column.toolTip(entry));
    return role == Qt::TextAlignmentRole && index.column() > 0 ? QVariant(Qt::AlignCenter) : QVariant();
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal)
        return columns_.at(section).title;
    if (role == Qt::DisplayRole && entries_.at(section).file == marked_)
        return "▶ " + QString::number(section + 1);
    return QAbstractTableModel::headerData(section, orientation, role);
}

} // namespace jobhunt::ui
