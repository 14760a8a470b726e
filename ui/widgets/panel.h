#pragma once

#include "ui/widgets/choice.h"
#include "ui/widgets/pictures.h"

class QGridLayout;
class QLabel;
class QPushButton;

namespace jobhunt::ui {

class FrameClock;
class KeyGuard;

/// A sheet for a pause or an ending: what happened, and what the player can do now. It lies over a part of
/// its parent and moves nothing, and its words scroll if they need more room than that has.
class Panel : public Tray {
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
        Picture picture{};          ///< Shown beside the title.
        Qt::Alignment place = Qt::AlignCenter;
        int widthInEms = 24;
        QString figure{}; ///< The result, which is shown large.
    };

    Panel(const FrameClock& clock, QWidget* parent);

    void display(const Content& content);
    void dismiss();
    /// Gives the focus to the first choice. Returns false if the panel is hidden, or leaves the keys with the
    /// page.
    bool takeFocus();
    [[nodiscard]] bool hasKeys() const { return first_ && content_.takesKeys; }

    // These change what is on display.
    void setText(const QString& text, const QString& figure = {});
    void setStanding(const QString& text, bool celebrated);
    void setGoal(const QString& goal);
    [[nodiscard]] QString text() const;

protected:
    void mousePressEvent(QMouseEvent*) override {} // A click on the panel is not one on the board.
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addChoice(const Choice& choice);
    void labelFirst(bool enterTakesIt);
    void fit();

    Content content_;
    KeyGuard* guard_;
    PictureBox* picture_;
    QLabel* title_;
    QLabel* figure_;
    QLabel* text_;
    QLabel* standing_;
    QLabel* goal_;
    QWidget* words_;
    QGridLayout* buttons_;
    QPushButton* first_ = nullptr;
    bool browsing_ = false; ///< The player has pressed Tab, so the arrows are no longer steering.
};

} // namespace jobhunt::ui
