#pragma once

#include "ui/game_ui.h"

#include <QAbstractTableModel>

namespace jobhunt::ui {

/// One score table, with the columns of its game.
class ScoreModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit ScoreModel(const GameUis& uis) : uis_(uis) {}

    /// `table` is none for the unranked games, which are of all kinds.
    void setTable(const std::optional<Options>& table, std::vector<ScoreEntry> entries);
    /// The entry to show in bold, in whichever table it is.
    void mark(const QString& file) { marked_ = file; }
    [[nodiscard]] const std::vector<ScoreEntry>& entries() const { return entries_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const GameUis& uis_;
    std::vector<ScoreColumn> columns_;
    std::vector<ScoreEntry> entries_;
    QString marked_;
};

} // namespace jobhunt::ui
