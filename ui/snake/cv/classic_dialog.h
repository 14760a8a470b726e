#pragma once

#include "ui/snake/cv/choice_dialog.h"
#include "ui/snake/texts/snake_texts.h"

namespace jobhunt::ui {

/// The dialog after a round of the classic game. It shows every card on offer with what it would make of her
/// multiplier, such as "x2 → x4". The page hands the choice to the game, which wraps her in that card.
class ClassicDialog : public ChoiceDialog {
    Q_OBJECT
public:
    ClassicDialog(const snake::Game& game, const snake::Player& chooser, const QString& heading,
                  const FrameClock& clock, QWidget* page)
        : ChoiceDialog(game, chooser, heading, clock, page) {
        for (const std::string& id : game.choices()) {
            // This builds her chain with the card round it, and asks that for its multiplier.
            const CardText text = decorationText(game, chooser.cv(), {id});
            addCard(id, {.picture = {},
                         .title = {},
                         .headline = text.change,
                         .notes = text.notes,
                         .corner = text.factor});
        }
    }
};

} // namespace jobhunt::ui
