#pragma once

#include "core/snake/ladder/ladder.h"

#include <QWidget>

namespace jobhunt::ui {

/// The end of a ladder run, as her CV: the job that she reached, her salary, her cards and her best catch.
class CvSummary : public QWidget {
    Q_OBJECT

public:
    explicit CvSummary(const snake::Ladder& game);

    /// How much of the salary has been counted up, from 0 to 1.
    void setCounted(double share);
    [[nodiscard]] QString salaryShown() const;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] double lines() const;

    QString title_;
    snake::Score salary_;
    QString bestCatch_;
    std::vector<snake::Label> cards_;
    double counted_ = 1;
};

} // namespace jobhunt::ui
