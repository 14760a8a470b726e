#pragma once

#include "ui/look/pixels.h"
#include "ui/widgets/note.h"

#include <QAbstractButton>

class QBoxLayout;
class QLabel;

namespace jobhunt::ui {

class PictureBox;

/// A large button with a picture on a coloured band, and a few lines. Every card of the program is one of
/// these: in a hand, on the home page and in the collection.
class Card : public QAbstractButton {
    Q_OBJECT
public:
    /// The band is above the words, or to their left.
    enum class Shape : std::uint8_t { Tall, Wide };

    struct Content {
        Picture picture;
        QString title;
        QString headline{}; ///< What matters most, such as a card's rule.
        Notes notes{};
        QColor colour{};  ///< Of the band. Without one, there is no band.
        QString key{};    ///< In the band's left corner.
        QString corner{}; ///< In its right corner.
        QString foot{};   ///< At the very bottom.
    };

    explicit Card(const Content& content, Shape shape = Shape::Tall);

    void display(const Content& content);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Shape shape_;
    QColor colour_;
    QWidget* band_;
    PictureBox* picture_;
    QLabel* key_;
    QLabel* corner_;
    QBoxLayout* words_;
};

} // namespace jobhunt::ui
