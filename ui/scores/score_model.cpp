#include "ui/scores/score_model.h"

#include "ui/scores/score_texts.h"
#include "ui/snake/snake_texts.h"
#include "ui/texts.h"

#include <QDateTime>
#include <QLocale>

namespace jobhunt::ui {

void ScoreModel::setTable(std::optional<GameKind> game, std::vector<ScoreEntry> entries) {
    const auto number = [](int ScoreEntry::* member) {
        return [member](const ScoreEntry& entry) { return QString::number(entry.*member); };
    };
    beginResetModel();
    entries_ = std::move(entries);
    columns_ = {
        {tr("Name"), [](const ScoreEntry& entry) { return entry.player.isEmpty() ? "–" : entry.player; }},
        {tr("Date"),
         [](const ScoreEntry& entry) {
             return QLocale().toString(QDateTime::fromString(entry.date, Qt::ISODate).toLocalTime(),
                                       QLocale::ShortFormat);
         }},
        {game == GameKind::Gems ? tr("Gems") : tr("Score"), resultOf, &ScoreEntry::score}};
    if (!game) {
        columns_.push_back({tr("Game"), [](const ScoreEntry& entry) { return nameOf(entry.options.game); },
                            [](const ScoreEntry& entry) { return summaryOf(entry.options); }});
    } else if (game == GameKind::Snake) {
        columns_.push_back({tr("Snake"), [this](const ScoreEntry& entry) { return speciesOf(entry); }});
        columns_.push_back({tr("Round"), number(&ScoreEntry::round)});
        columns_.push_back(
            {tr("Multiplier"),
             [](const ScoreEntry& entry) { return times(snake::Multiplier(entry.multiplier.toStdString())); },
             [](const ScoreEntry& entry) { return 'x' + entry.multiplier; }});
    } else if (game == GameKind::Quest) {
        columns_.push_back({tr("Below par"), number(&ScoreEntry::belowPar)});
        columns_.push_back({tr("Steps"), number(&ScoreEntry::steps)});
    } else {
        columns_.push_back({tr("For player 1"), [](const ScoreEntry& entry) {
                                return QStringList{tr("Loss"), tr("Tie"), tr("Win")}.at(
                                    1 + std::clamp(entry.lead(), -1, 1));
                            }});
    }
    endResetModel();
}

QString ScoreModel::speciesOf(const ScoreEntry& entry) const {
    try {
        return nameOf(catalogue_.hatch(entry.options.snake)->label());
    } catch (const Error&) {
        return QString::fromStdString(entry.options.snake); // indexed by a build with another catalogue
    }
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const {
    const Column& column = columns_.at(index.column());
    const ScoreEntry& entry = entries_.at(index.row());
    if (role == Qt::DisplayRole)
        return column.text(entry);
    if (role == Qt::ToolTipRole)
        return plainToolTip((column.exact ? column.exact : column.text)(entry));
    return role == Qt::TextAlignmentRole && index.column() > 0 ? QVariant(Qt::AlignCenter) : QVariant();
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal)
        return columns_.at(section).title;
    return QAbstractTableModel::headerData(section, orientation, role);
}

} // namespace jobhunt::ui
