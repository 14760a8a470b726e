#pragma once

#include "core/snake/cards/payslip.h"
#include "ui/snake/solo/chain_rows.h"

#include <QWidget>

namespace jobhunt::ui {

/// Her chain beside the board, each card a box round all that it wraps. When she catches an offer, its value
/// runs outward through them. In a narrow window it folds to badges.
class ChainPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr int kFoldedWidth = 46;
    static constexpr int kUsualWidth = 250;

    explicit ChainPanel(const snake::Game& game);

    /// Repaints only what differs.
    void display(const snake::Game& game);
    /// Marks the cards that have acted in these events.
    void markActs(const std::vector<snake::Event>& events);
    /// How long the last offer's value takes to run outward.
    [[nodiscard]] std::chrono::milliseconds runTime() const;
    /// How far it has come, from 0 to 1.
    void setRun(double progress);

    void setFolded(bool folded) { folded_ = folded; }
    [[nodiscard]] bool isFolded() const { return folded_; }
    [[nodiscard]] const std::vector<ChainRow>& rows() const { return rows_; }
    /// The row that the value is passing through, if any.
    [[nodiscard]] std::optional<int> litRow() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { boxes_ = {}; }
    bool event(QEvent* event) override;

private:
    void takeChain(const snake::Game& game);
    void takeCatches(const snake::Game& game);
    void describe();
    [[nodiscard]] int rowOf(int serial) const;
    [[nodiscard]] const snake::Payslip::Line* runningLine() const;

    [[nodiscard]] double zoom() const;
    [[nodiscard]] int rowCount() const { return std::max(static_cast<int>(rows_.size()), places_ + 1); }
    [[nodiscard]] double inset() const;
    /// Row -1 is the offer, and the row after the last place the result.
    [[nodiscard]] QRectF rowArea(int row) const;
    void updateRow(int row) { update(rowArea(row).toAlignedRect()); }
    void paintBoxes(QPainter& painter) const;
    void paintLabels(QPainter& painter, int row) const;
    void paintFigures(QPainter& painter, int row) const;
    void paintEnds(QPainter& painter, const QRect& exposed) const;
    [[nodiscard]] QRectF figuresArea(int row) const;

    int places_; ///< Of her CV; 0 if it has no limit.
    int offerPoints_;
    bool folded_ = false;
    int round_ = 0;
    snake::Cv shown_;
    std::vector<ChainRow> rows_;
    snake::Earnings earnings_;
    std::size_t catchesCounted_ = 0;
    std::optional<snake::Payslip> lastOffer_;
    int runningLine_ = -1; ///< In lastOffer_; -1 at rest.
    QPixmap boxes_;        ///< All that stays the same for a round.
};

} // namespace jobhunt::ui
