#pragma once

#include "core/sketch.h"

#include <QLockFile>
#include <QTimer>
#include <QUndoStack>

namespace jobhunt::ui {

/// One game's board in the editor, with its history. While it has unsaved work, a copy is kept on disk.
class Draft : public QObject {
    Q_OBJECT

public:
    /// Takes up the newest work that was left in a file whose path begins with `stem`, or else starts from
    /// `blank`.
    Draft(BoardSymbols symbols, const std::vector<std::string>& blank, const QString& stem);
    ~Draft() override;

    [[nodiscard]] const Sketch& sketch() const { return sketch_; }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] bool isUnsaved() const { return !history_.isClean(); }
    /// The file that it was last opened from or saved to, if any.
    [[nodiscard]] const QString& file() const { return file_; }

    /// One step to undo, unless it `continues` the last change, as a stroke of the mouse does.
    void change(const Sketch& sketch, bool continues = false);
    /// Changes of size in a row are one step, so a board that grows again gets back what was cut off.
    void resize(Size size);
    /// Starts on another board, which is no unsaved work. This can be undone too.
    void replace(const Sketch& sketch, const QString& file = {});
    /// With the title and notes of the file that it replaces, or else of the one that it came from. Throws
    /// Error.
    void saveAs(const QString& path);

    /// Brings the copy on disk up to date. Returns why not, if work would be lost.
    std::optional<Message> keep();

signals:
    void changed();
    void notKept(const jobhunt::Message& why);

private:
    class Change;

    /// Makes `path` the copy on disk. False if another window holds it, or it cannot be read.
    bool takeUp(const QString& path);

    BoardSymbols symbols_;
    Sketch sketch_;
    std::optional<Sketch> uncut_; ///< The board before the changes of size that were made last.
    QUndoStack history_;
    int stroke_ = 0;
    QString file_;
    QString copy_; ///< The path of the copy on disk.
    std::shared_ptr<QLockFile> lock_;
    QTimer keepSoon_{this}; ///< Runs while the copy is behind.
    bool failing_ = false;
};

} // namespace jobhunt::ui
