#pragma once

#include "core/options.h"
#include "ui/services.h"
#include "ui/settings/settings.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"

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
    /// It starts out at the size of its `room`: a box whose font changes builds its whole list at once.
    HomePage(const Services& services, const std::vector<SavedGame>& waiting, QSize room);

    /// Goes to where the player was on `old`, which this page was built to replace.
    void takeOver(const HomePage& old);

    /// A button beside the title.
    void addWorkshop(const std::string& name, const QString& title, const QString& about,
                     const std::function<void()>& open);

    // For the games.
    [[nodiscard]] const Settings& settings() const { return services_.settings; }
    [[nodiscard]] const Services& services() const { return services_; }
    /// A part of its own, under a heading and a line.
    void addSection(const QString& heading, QLayout* line, QLayout* content, int stretch);
    /// Keeps a card's last line at the player's best with the options that `table` gives, of those with its
    /// snake if it has one.
    void showBestOn(Card* card, const Card::Content& content, const std::function<Options()>& table);
    /// Has the focus when the page opens, unless another was preferred before it.
    void prefer(QWidget* card);
    /// A box that shows and changes a setting, for the caller to place.
    template <class Enum>
    [[nodiscard]] QComboBox* newSettingBox(const char* name, const QString& title, Enum Settings::* member) {
        return newBox(name, title, namesOfAll<Enum>(), static_cast<int>(settings().*member),
                      [member](Settings& changed, int index) { changed.*member = static_cast<Enum>(index); });
    }
    /// A card in the row of the turn-based games, which starts the game with the player's usual options.
    void addCard(GameKind game, const QString& picture, const QString& details);
    /// A box that shows and changes a game's level, for the caller to place.
    [[nodiscard]] QComboBox* newLevelBox(GameKind game);
    /// Under the last card.
    void addToCard(QWidget* control);
    /// To the right of the last heading.
    void addToHeading(QWidget* control);
    void setHeading(const QString& heading);

signals:
    void playWanted(const jobhunt::Options& options);
    void continueWanted(const QString& name);
    void settingChosen(const std::function<void(jobhunt::ui::Settings&)>& change);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QComboBox* newBox(const QString& name, const QString& title, const QStringList& texts,
                                    int current, const std::function<void(Settings&, int)>& change);
    void fitTo(QSize room);
    void addTitle();
    void addWaiting(const std::vector<SavedGame>& waiting);

    Services services_;
    QBoxLayout* column_;
    QBoxLayout* workshops_;
    QBoxLayout* heading_ = nullptr;
    QBoxLayout* cards_ = nullptr;
    QBoxLayout* underCard_ = nullptr;
};

} // namespace jobhunt::ui
