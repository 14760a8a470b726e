#pragma once

#include "ui/editor/canvas.h"
#include "ui/pages/workshop_page.h"
#include "ui/services.h"

class QComboBox;
class QLayout;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace jobhunt {
class Session;
}

namespace jobhunt::ui {

class CheckList;
class Draft;
class Legend;

/// The board editor. It shows one game's Draft at a time, and knows the game only through its BoardKit.
class EditorPage : public WorkshopPage {
    Q_OBJECT

public:
    EditorPage(const Services& services, GameKind game);
    /// For the game in view, or else for the one that was last drawn for.
    static WorkshopPage* make(const Services& services, const Session* inView);

    void play() override;
    [[nodiscard]] WorkshopPage* rebuilt() const override { return new EditorPage(services_, game_); }
    [[nodiscard]] QString manualPage() const override { return "boards"; }

protected:
    void showEvent(QShowEvent*) override;

private:
    QLayout* newToolBar();
    QLayout* newSideBar();

    void showGame(GameKind game);
    void showDraft();
    void listModes();
    void listBrushes();
    [[nodiscard]] const Brush& brushInHand() const;
    /// Takes a size that was typed without Enter.
    void takeTypedSize();
    void paintAtCursor(Canvas::Tool tool, bool dragged);

    /// Asks first, if the game's draft has unsaved work.
    void replaceBoard(GameKind game, const Sketch& sketch, const QString& file = {});
    void startFrom(const std::vector<std::string>& rows);
    void open(const QString& path);
    void askToSave(const std::function<void()>& afterwards = {});

    [[nodiscard]] Options options() const;

    Services services_;
    GameKind game_;
    std::shared_ptr<const BoardKit> kit_;
    Draft* draft_ = nullptr;

    QComboBox* games_;
    QComboBox* modes_; ///< The rules, or the opponent, that Play uses.
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
    std::vector<Brush> brushes_;
    QListWidget* brushList_;
    QSpinBox* width_;
    QSpinBox* height_;
    Canvas* canvas_;
    CheckList* checks_;
    Legend* legend_;
};

} // namespace jobhunt::ui
