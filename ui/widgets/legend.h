#pragma once

#include <QWidget>

class QLabel;

namespace jobhunt::ui {

/// The strip under the board: a notice that says what just happened, and a line that says what to press. Its
/// height never changes, so the board stays where it is. A long notice takes the room of that line too.
class Legend : public QWidget {
    Q_OBJECT
public:
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    explicit Legend(int lines);

    /// Each entry is a prompt, or a command with its keys, such as "Pause: P".
    void setKeys(const QStringList& entries);
    /// A screen reader is told of all but plain notices.
    void say(const QString& notice, Tone tone = Tone::Plain);
    [[nodiscard]] QString notice() const { return accessibleName(); }

    [[nodiscard]] QSize sizeHint() const override { return {0, lines_ * fontMetrics().lineSpacing() + 2}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

protected:
    void resizeEvent(QResizeEvent*) override { fit(); }

private:
    void fit();

    int lines_;
    QLabel* notice_;
    QLabel* keys_;
};

} // namespace jobhunt::ui
