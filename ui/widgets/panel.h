#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace jobhunt::ui {

class FrameClock;
class KeyGuard;

/// A card over the board for a pause or an ending: what happened, and what the player can do now.
class Panel : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        QString text;
        std::function<void()> action;
    };

    struct Content {
        QString title;
        QString text{};
        std::vector<Choice> choices{}; ///< The first has the focus.
        /// Which half of the board to leave in view, or none for the middle.
        Qt::Alignment place = Qt::AlignVCenter;
        /// An ending comes by surprise, so its buttons are deaf at first. A pause leaves the keys with the
        /// page.
        bool takesKeys = true;
    };

    Panel(const FrameClock& clock, QWidget* board);

    void display(const Content& content);
    void dismiss();
    /// Gives the focus to the first choice. False if the panel is hidden, or leaves the keys with the page.
    bool takeFocus();

    // These add to what is on display.
    void setText(const QString& text);
    void setStars(int stars);
    void setStanding(const QString& text, bool celebrated);
    void setPlayer(const QString& text, const std::function<void()>& rename);

    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent*) override {} // A click on the panel is not one on the board.
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* addButton(QHBoxLayout* row, const Choice& choice, bool takesKeys);
    void place();

    KeyGuard* guard_;
    QLabel* title_;
    QLabel* stars_;
    QLabel* text_;
    QLabel* standing_;
    QHBoxLayout* standingRow_;
    QHBoxLayout* buttons_;
    QPushButton* first_ = nullptr;
    QPushButton* player_ = nullptr;
    Qt::Alignment place_;
};

} // namespace jobhunt::ui
