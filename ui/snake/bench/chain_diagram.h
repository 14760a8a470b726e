#pragma once

#include "ui/look/theme.h"
#include "ui/snake/bench/chain_source.h"

#include <QGraphicsItem>

#include <set>

namespace jobhunt::ui {

/// The UML object diagram of a decorated snake: from the player down to the species, each object points at
/// the one that it wraps.
class ChainDiagram : public QGraphicsItem {
public:
    explicit ChainDiagram(std::vector<ChainObject> chain) : chain_(std::move(chain)) {}

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

    /// Layers count from the species. The player comes after the last.
    [[nodiscard]] QRectF boxOf(int layer) const;
    /// Lights one object, if any, and writes a message beside the arrow into each. The objects of `hidden`
    /// keep their values to themselves.
    void showCall(std::optional<int> layer, QStringList messages, std::set<int> hidden);
    /// The objects and their values as lines of text, for a screen reader.
    [[nodiscard]] QString inWords() const;

    /// The diagram of a chain as a file, in light colours.
    static QByteArray svgOf(const std::vector<ChainObject>& chain);

private:
    [[nodiscard]] int count() const { return static_cast<int>(chain_.size()); }
    [[nodiscard]] QString valueOf(int layer) const {
        return hidden_.contains(layer) ? "?" : chain_[layer].multiplier;
    }
    void paintAll(QPainter& painter, const Colours& theme) const;
    void paintBox(QPainter& painter, int layer, const Colours& theme) const;
    void paintLinkTo(QPainter& painter, int layer, const Colours& theme) const;

    std::vector<ChainObject> chain_;
    std::optional<int> lit_;
    QStringList messages_;
    std::set<int> hidden_;
};

} // namespace jobhunt::ui
