#pragma once

#include "ui/look/art.h"
#include "ui/widgets/note.h"

#include <QAbstractButton>

namespace jobhunt::ui {

/// A large button with a picture, a title and a few lines. The picture is beside the text if the card is
/// wide.
class Card : public QAbstractButton {
    Q_OBJECT

public:
    struct Content {
        Picture picture;
        QString title;
        QString headline{}; ///< The figure that matters most.
        Notes notes{};
        QString key{}; ///< Shown in a corner.
        bool taken = false;
        QString caption{}; ///< A small line above the headline, which says what that is.
        Note::Tone headlineTone = Note::Tone::Benefit;
    };

    explicit Card(Content content);

    void display(Content content);
    /// Takes a small button, and keeps it in a corner that the words leave free.
    void setCornerButton(QWidget* button);

    [[nodiscard]] QSize sizeHint() const override { return {184, 212}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 76}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool isWide() const { return width() > 1.9 * height(); }
    /// The most that any card beside this one needs, so that their titles line up and their type is of one
    /// size.
    [[nodiscard]] double notesHeight(double width, int pixels) const;

    Content content_;
    QWidget* corner_ = nullptr;
};

} // namespace jobhunt::ui
