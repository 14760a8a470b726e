#pragma once

#include <QColor>
#include <QImage>
#include <QRegion>
#include <QTransform>
#include <QVarLengthArray>

#include <functional>
#include <string_view>

class QPainter;

// Drawing that is sharp at any scale, and quick: once into the device's own pixels, and then by copying.
namespace jobhunt::ui {

/// Draws something into an area.
using Picture = std::function<void(QPainter&, const QRectF&)>;

/// While it lives, the painter counts in the device's pixels, and copies images without scaling them.
class InPixels {
public:
    explicit InPixels(QPainter& painter);
    InPixels(const InPixels&) = delete;
    InPixels& operator=(const InPixels&) = delete;
    ~InPixels();

    /// From the painter's coordinates as they were.
    [[nodiscard]] const QTransform& mapping() const { return mapping_; }

private:
    QPainter& painter_;
    QTransform world_;
    QTransform mapping_;
};

/// The part of `all` that is being repainted, in the painter's coordinates under InPixels. An item's style
/// option has only the rectangle round it.
QRegion exposedPixels(const QPainter& painter, const QRect& all = {0, 0, 1 << 15, 1 << 15});

/// What kind of picture it is, and all that its look depends on. Each frame makes dozens, so it is no text.
class PictureKey {
public:
    template <class... Parts>
    PictureKey(std::string_view kind, const Parts&... parts) {
        add(kind);
        (add(parts), ...);
    }

    void add(int number) { addBytes(&number, sizeof number); }
    void add(const QColor& colour) { add(static_cast<int>(colour.rgba())); }
    void add(std::string_view text) { addText(text); }
    void add(const QString& text) { addText(text); }

    bool operator==(const PictureKey&) const = default;
    friend std::size_t qHash(const PictureKey& key, std::size_t seed) {
        return qHashBits(key.bytes_.data(), key.bytes_.size(), seed);
    }

private:
    void addBytes(const void* bytes, std::size_t count) {
        bytes_.append(static_cast<const char*>(bytes), static_cast<qsizetype>(count));
    }
    void addText(const auto& text) {
        add(static_cast<int>(text.size()));
        addBytes(text.data(), text.size() * sizeof *text.data());
    }

    QVarLengthArray<char, 64> bytes_;
};

/// `picture` as it is kept under `key`. It is handed an area at (0, 0) that is 1 wide.
QImage cachedImage(QSize pixels, PictureKey key, const Picture& picture);
/// Draws such an image of exactly the device's pixels.
void drawCached(QPainter& painter, const QRectF& area, const PictureKey& key, const Picture& picture);

} // namespace jobhunt::ui
