#pragma once

#include <QWidget>

namespace jobhunt::ui {

/// The strip under the board: a line that says what to do or what just happened, and then what the pictures
/// and the keys mean. It is never drawn over the board.
class Legend : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        QStringList keys{};
        QString picture{};
    };
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    Legend();

    /// Fewer entries keep the height that it has, so that the board stays put, unless it `mayShrink`.
    void setEntries(std::vector<Entry> entries, bool mayShrink = false);
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// A screen reader is told of all but plain notices.
    void say(const QString& notice, Tone tone = Tone::Plain);
    [[nodiscard]] const QString& notice() const { return notice_; }

    /// Takes the height that the entries need on a page of this size.
    void fitTo(int width, double zoom);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Places the entries, and returns how many rows they take.
    int layOut(double room);
    [[nodiscard]] QStringList keysShown(const Entry& entry) const;
    [[nodiscard]] double widthOf(const Entry& entry) const;
    void paintEntry(QPainter& painter, const Entry& entry, QPointF at) const;

    std::vector<Entry> entries_;
    std::vector<QPointF> places_; ///< Of the entries, before the zoom.
    bool brief_ = false;
    double zoom_ = 1;
    QString notice_;
    Tone tone_ = Tone::Plain;
};

} // namespace jobhunt::ui
