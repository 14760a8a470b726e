#pragma once

#include "core/options.h"
#include "ui/services.h"

#include <QPointer>
#include <QScrollArea>

#include <functional>

class QBoxLayout;
class QComboBox;
class QLayout;

namespace jobhunt::ui {

struct SavedGame;

/// The first page: games to continue, and then what each game adds to it.
class HomePage : public QScrollArea {
    Q_OBJECT

public:
    HomePage(const Services& services, const std::vector<SavedGame>& waiting);

    /// Goes to where the player was on `old`, which this page was built to replace.
    void takeOver(const HomePage& old);

    // For the games.
    [[nodiscard]] const Settings& settings() const { return services_.settings; }
    [[nodiscard]] const Services& services() const { return services_; }
    /// A part of its own, under a heading.
    void addSection(const QString& heading, QLayout* content, int stretch);
    /// A card in the row of the turn-based games, which starts the game with the player's usual options.
    void addCard(GameKind game, const QString& picture, const QString& details);
    /// A box that shows and changes a game's level, for the caller to place.
    [[nodiscard]] QComboBox* newLevelBox(GameKind game);
    /// Under the last card.
    void addToCard(QWidget* control);
    /// To the right of the last heading.
    void addToHeading(QWidget* control);

signals:
    void playWanted(const jobhunt::Options& options);
    void continueWanted(const QString& name);
    void settingChosen(const std::function<void(jobhunt::ui::Settings&)>& change);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void addTitle();
    void addWaiting(const std::vector<SavedGame>& waiting);

    Services services_;
    QBoxLayout* column_;
    QBoxLayout* heading_ = nullptr;
    QBoxLayout* cards_ = nullptr;
    QBoxLayout* underCard_ = nullptr;
    QPointer<QWidget> firstFocus_;
};

} // namespace jobhunt::ui
