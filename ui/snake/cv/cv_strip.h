#pragma once

#include "ui/look/art.h"
#include "ui/widgets/note.h"

#include <QAbstractButton>

namespace jobhunt::ui {

/// One layer of a CvStrip: the part of it that reaches past the layers inside.
class CvTile : public QAbstractButton {
    Q_OBJECT

public:
    struct Content {
        Picture picture;
        QString name;
        QString step;     ///< "x2"
        QString total;    ///< With all that it wraps.
        QString about{};  ///< What else it does.
        QString remark{}; ///< Under the total.
        QString key{};
        bool isNew = false;
        Note::Tone remarkTone = Note::Tone::Plain;
        bool spent = false;
    };

    using QAbstractButton::QAbstractButton;

    void display(Content content);
    [[nodiscard]] const Content& content() const { return content_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Content content_;
};

/// A CV drawn as what it is: the snake on the left, and each card a layer that wraps all before it.
class CvStrip : public QWidget {
    Q_OBJECT

public:
    /// It has room for one card more than `places`, while the player decides which to drop.
    explicit CvStrip(int places);

    /// The species, and then the cards from the inside out.
    void display(const std::vector<CvTile::Content>& layers);

    /// The cards' tiles, shown or not. They stay where they are, and their contents move.
    [[nodiscard]] const std::vector<CvTile*>& tiles() const { return tiles_; }
    /// The place, from 0, that is nearest to `x`.
    [[nodiscard]] int placeAt(int x) const;

    [[nodiscard]] QSize minimumSizeHint() const override { return {420, 108}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { arrange(); }

private:
    [[nodiscard]] double columnWidth() const { return (width() - 2.0) / (std::max(cards_, places_) + 1); }
    /// Layer 0 is the species.
    [[nodiscard]] QRectF layerArea(int layer) const;
    void arrange();

    int places_;
    int cards_ = 0;
    CvTile* species_;
    std::vector<CvTile*> tiles_;
};

} // namespace jobhunt::ui
