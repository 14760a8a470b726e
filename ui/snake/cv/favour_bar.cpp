#include "ui/snake/cv/favour_bar.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace jobhunt::ui {

FavourBar::FavourBar(int favours, int cardsInHand)
    : newHand_(new QPushButton(tr("New hand (N)"))), two_(new QPushButton(tr("Take two (T)"))) {
    setAccessibleName(tr("Favours: %1").arg(favours));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(newLabel("★ " + accessibleName()));
    newHand_->setObjectName("new-hand");
    setPlainToolTip(*newHand_, tr("Spends a favour on three other cards."));
    two_->setObjectName("take-two");
    two_->setCheckable(true);
    two_->setEnabled(cardsInHand > 1);
    setPlainToolTip(*two_,
                    tr("Spends a favour on the card that you take next, and then lets you take another."));
    for (QPushButton* button : {newHand_, two_}) {
        button->setAutoDefault(false); // Or Enter, with the focus on neither, would spend a favour.
        row->addWidget(button);
    }
    connect(newHand_, &QPushButton::clicked, this, &FavourBar::newHandWanted);
    connect(two_, &QPushButton::toggled, this, &FavourBar::toggled);
}

bool FavourBar::takesTwo() const {
    return two_->isChecked();
}

bool FavourBar::recommend(const Input& input) {
    two_->setChecked(input.action == Input::Action::Buy);
    if (input.action == Input::Action::NewHand)
        newHand_->setFocus();
    return input.action == Input::Action::NewHand;
}

bool FavourBar::take(int key) {
    if (key == Qt::Key_N)
        newHand_->click();
    else if (key == Qt::Key_T)
        two_->click();
    return key == Qt::Key_N || key == Qt::Key_T;
}

} // namespace jobhunt::ui
