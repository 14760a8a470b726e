#pragma once

#include <QWidget>

namespace jobhunt::ui {

/// A table's results in the order in which they were played, with the better ones higher.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    ScoreChart();

    /// It hides itself with fewer than two. Only the latest are drawn.
    void display(const QString& title, std::vector<double> heights);
    [[nodiscard]] const std::vector<double>& heights() const { return heights_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<double> heights_;
};

} // namespace jobhunt::ui
