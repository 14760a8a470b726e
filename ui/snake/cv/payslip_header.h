#pragma once

#include "core/snake/arena/game.h"
#include "core/snake/cards/payslip.h"

#include <QWidget>

namespace jobhunt::ui {

/// The head of the dialog after a round: what the round paid, which cards earned it, how its best offer came
/// about, and on the ladder the salary filling up.
class PayslipHeader : public QWidget {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds kCountingTime{1600};
    static constexpr int kUsualHeight = 128;

    explicit PayslipHeader(const snake::Game& game);

    /// How far the counting has come, from 0 to 1. It never goes back, so 1 ends it.
    void countTo(double share);
    /// As far as it has been counted.
    [[nodiscard]] QString headline() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A layer with what it earned, or a line of the best offer.
    struct Chip {
        std::optional<snake::Label> badge;
        QString upper;
        QString lower;
        bool isPayment = false;
    };

    struct Salary {
        snake::Score earned; ///< With this round.
        snake::Score target;
    };

    void addEarners(const snake::Earnings& earnings);
    void addBestOffer(const snake::Payslip& best);
    void paintSalary(QPainter& painter, const QRectF& area, double zoom) const;
    void paintChips(QPainter& painter, QRectF row, const QString& caption, const std::vector<Chip>& chips,
                    bool joined) const;

    int round_;
    snake::Score paid_;
    std::optional<Salary> salary_;
    std::vector<Chip> earners_;
    std::vector<Chip> bestOffer_;
    double counted_ = 0;
};

} // namespace jobhunt::ui
