#pragma once

#include "ui/look/theme.h"
#include "ui/snake/bench/chain_source.h"

#include <QGraphicsItem>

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
    /// Lights one object, if any. Each gets a message beside the arrow into it, and a value after `call`.
    void showCall(std::optional<int> layer, QString call, QStringList messages, QStringList values);
    /// The objects and their values as lines of text, for a screen reader.
    [[nodiscard]] QString inWords() const;

    /// The diagram of a chain as a file, in light colours.
    static QByteArray svgOf(const std::vector<ChainObject>& chain);

private:
    [[nodiscard]] int count() const { return static_cast<int>(chain_.size()); }
    [[nodiscard]] QString valueOf(int layer) const { return values_.value(layer, chain_[layer].multiplier); }
    void paintAll(QPainter& painter, const Colours& theme) const;
    void paintBox(QPainter& painter, int layer, const Colours& theme) const;
    void paintLinkTo(QPainter& painter, int layer, const Colours& theme) const;

    std::vector<ChainObject> chain_;
    std::optional<int> lit_;
    QStringList messages_;
    QStringList values_;
    QString call_ = "multiplier() =";
};

} // namespace jobhunt::ui
