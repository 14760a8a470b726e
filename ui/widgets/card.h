#pragma once

#include "ui/look/art.h"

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
        QString details{};
        QString key{}; ///< Shown in a corner.
    };

    explicit Card(Content content);

    [[nodiscard]] QSize sizeHint() const override { return {184, 212}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 76}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int detailLines() const;

    Content content_;
};

} // namespace jobhunt::ui
