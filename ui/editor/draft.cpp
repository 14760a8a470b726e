#include "ui/editor/draft.h"

#include "core/text.h"
#include "ui/storage/loading.h"

#include <QDir>
#include <QUuid>

namespace jobhunt::ui {

/// The Command that the undo stack holds.
class Draft::Change final : public QUndoCommand {
public:
    Change(Draft& draft, Sketch after) : draft_(draft), stroke_(draft.stroke_), other_(std::move(after)) {}

    void redo() override { std::swap(draft_.sketch_, other_); }
    void undo() override { redo(); }
    // The changes of one stroke merge into the first, which holds the board as it was before them all.
    int id() const override { return stroke_; }
    bool mergeWith(const QUndoCommand*) override { return true; }

private:
    Draft& draft_;
    int stroke_;
    Sketch other_; ///< The board before the change while it is done, and the board after it while it is not.
};

Draft::Draft(BoardSymbols symbols, const std::vector<std::string>& blank, const QString& stem)
    : symbols_(std::move(symbols)), sketch_(sketchOf(BoardFile::ofRows(blank, symbols_))) {
    constexpr int mostSteps = 1000;
    history_.setUndoLimit(mostSteps);
    const QFileInfo place(stem);
    if (std::ranges::none_of(place.dir().entryInfoList({place.fileName() + "*.txt"}, QDir::Files, QDir::Time),
                             [this](const QFileInfo& left) { return takeUp(left.filePath()); })) {
        copy_ = stem + QUuid::createUuid().toString(QUuid::Id128) + ".txt";
        lock_ = lockFor(copy_);
    }
    keepSoon_.setInterval(std::chrono::milliseconds(500));
    connect(&keepSoon_, &QTimer::timeout, this, [this] {
        const bool told = failing_;
        if (const std::optional<Message> failure = keep(); failure && !told)
            emit notKept(*failure);
    });
    connect(this, &Draft::changed, this, [this] {
        if (!keepSoon_.isActive()) // Steady painting must not put it off for ever.
            keepSoon_.start();
    });
    connect(&history_, &QUndoStack::indexChanged, this, [this] {
        uncut_.reset();
        emit changed();
    });
}

// A stack that is destroyed says that its index has changed.
Draft::~Draft() {
    history_.disconnect(this);
    keep();
}

bool Draft::takeUp(const QString& path) {
    std::shared_ptr<QLockFile> lock = lockFor(path);
    if (!lock)
        return false;
    try {
        sketch_ = sketchOf(BoardFile::ofRows({readBoardText(path)}, symbols_));
    } catch (const Error&) {
        return false; // The copy is left as it is.
    }
    copy_ = path;
    lock_ = std::move(lock);
    history_.resetClean();
    return true;
}

void Draft::change(const Sketch& sketch, bool continues) {
    if (!continues)
        ++stroke_;
    if (sketch != sketch_)
        history_.push(new Change(*this, sketch));
}

void Draft::resize(Size size) {
    const Sketch whole = uncut_.value_or(sketch_);
    change(resized(whole, size, symbols_.squareAtStartOf(symbols_.floors)), uncut_.has_value());
    uncut_ = whole;
}

void Draft::replace(const Sketch& sketch, const QString& file) {
    change(sketch);
    uncut_.reset();
    file_ = file;
    history_.setClean();
    emit changed();
}

void Draft::saveAs(const QString& path) {
    refuseStream(path);
    const QString source = fileExists(path) ? path : file_;
    const std::string earlier = fileExists(source) ? decoded(readStart(source, kMaxBoardBytes)) : "";
    const std::string text = fileTextOf(sketch_, symbols_, earlier);
    if (source == path && text.find(board::kUnreadable) != std::string::npos)
        throw Error(
            Message::tr("its title or notes are not UTF-8, and would be damaged: save under another name"))
            .about(path.toStdString());
    writeFile(path, text);
    replace(sketch_, path);
}

std::optional<Message> Draft::keep() {
    if (!keepSoon_.isActive() && !failing_)
        return std::nullopt;
    keepSoon_.stop();
    try {
        if (isUnsaved()) {
            QDir().mkpath(QFileInfo(copy_).path());
            writeFile(copy_, joined(rowsOf(sketch_, symbols_), "\n") + '\n');
        } else {
            QFile::remove(copy_);
        }
    } catch (const Error& error) {
        failing_ = true;
        return error.message();
    }
    failing_ = false;
    return std::nullopt;
}

} // namespace jobhunt::ui
