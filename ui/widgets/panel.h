#pragma once

#include "ui/widgets/choice.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace jobhunt::ui {

class FrameClock;
class KeyGuard;

/// A card for a pause or an ending: what happened, and what the player can do now. It takes the size that it
/// needs, and its parent places it.
class Panel : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QString title;
        QString text{};
        std::vector<Choice> choices{}; ///< The first has the focus, and says that Enter takes it.
        /// An ending comes by surprise, so its buttons are deaf at first. A pause leaves the keys with the
        /// page.
        bool takesKeys = true;
        QWidget* exhibit = nullptr; ///< Shown under the title. The panel takes it over.
    };

    Panel(const FrameClock& clock, QWidget* board);

    void display(const Content& content);
    void dismiss();
    /// Gives the focus to the first choice. False if the panel is hidden, or leaves the keys with the page.
    bool takeFocus();
    [[nodiscard]] bool hasKeys() const { return first_ && takesKeys_; }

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
    QPushButton* newChoice(const Choice& choice, bool takesKeys);
    bool takeKey(const QKeyEvent& event);
    void labelFirst(bool enterTakesIt);
    void fit();

    KeyGuard* guard_;
    QLabel* title_;
    QLabel* stars_;
    QLabel* text_;
    QLabel* standing_;
    QWidget* exhibit_ = nullptr;
    QGridLayout* buttons_;
    QPushButton* first_ = nullptr;
    QString firstText_;
    QPushButton* player_ = nullptr;
    bool takesKeys_ = false;
    bool browsing_ = false; ///< The player has pressed Tab, so the arrows are no longer steering.
};

} // namespace jobhunt::ui
