#pragma once

#include "core/snake/catalogue.h"
#include "ui/widgets/card.h"

#include <QObject>

class QComboBox;
class QGridLayout;
class QLabel;

namespace jobhunt::ui {

class HomePage;

/// JobHunt's part of the home page: the rules, and a card for each of their snakes. The page owns it.
class SnakePicker : public QObject {
    Q_OBJECT

public:
    SnakePicker(const snake::Catalogue& catalogue, HomePage& home);

private:
    void showSpecies(RuleSet rules);
    void showMatches();
    Card* addCard(const std::string& name, Card::Content content, const std::function<void()>& action);

    const snake::Catalogue& catalogue_;
    HomePage& home_;
    QGridLayout* species_;
    QLabel* about_;
    QComboBox* level_ = nullptr;
    QComboBox* size_ = nullptr;
    QComboBox* pace_ = nullptr;
    QWidget* last_ = nullptr; ///< In the order of Tab.
};

} // namespace jobhunt::ui
