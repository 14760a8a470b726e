#pragma once

#include "core/gems/review.h"
#include "ui/pages/replay_page.h"

namespace jobhunt::ui {

/// A replay that stops before each move that threw away a win or a tie, and shows the better line.
class ReviewPage : public ReplayPage {
    Q_OBJECT

public:
    ReviewPage(const Services& services, const Record& record, const gems::Review& review);

private:
    void arrived() override;
    void seekNextMistake();
    void showLine(const std::vector<Input>& line);
    void playOn();

    std::vector<gems::Mistake> mistakes_;
    std::vector<std::vector<Input>> lines_;
    QPushButton* playOn_ = nullptr;
};

} // namespace jobhunt::ui
