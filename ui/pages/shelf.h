#pragma once

#include "ui/settings/settings.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"

#include <functional>

class QBoxLayout;
class QGridLayout;

namespace jobhunt::ui {

class HomePage;
struct Services;

/// The player's best in the table of these options, with their snake if they name one.
std::optional<Note> bestOf(const Services& services, const Options& options);

/// A part of the home page: a heading, a line that says what it is, any options, and cards that start games.
class Shelf : public QWidget {
    Q_OBJECT

public:
    using Change = std::function<void(Settings&)>;

    Shelf(HomePage& home, const QString& title, const QString& about, Card::Shape shape);

    [[nodiscard]] HomePage& home() const { return home_; }

    void addToHeading(QWidget* control);
    /// A box that shows and changes a setting.
    template <class Enum>
    void addSettingBox(const char* name, const QString& title, Enum Settings::* member) {
        addBox(name, title, namesOfAll<Enum>(), static_cast<int>(settings().*member),
               [member](Settings& changed, int index) { changed.*member = static_cast<Enum>(index); });
    }
    void addLevelBox(GameKind game);
    /// Beside the boxes: a line that follows the settings.
    void addRemark(const std::function<QString()>& text);

    Card* addCard(const std::string& name, const Card::Content& content, const std::function<void()>& action);
    /// A card that makes a change to the settings, and starts the game that they then give. It shows the
    /// player's best in that game, and has the focus if it is the one that was picked last.
    void addGame(const std::string& name, const Card::Content& content, GameKind game, const Change& change);

private:
    [[nodiscard]] const Settings& settings() const;
    void addBox(const QString& name, const QString& title, const QStringList& texts, int current,
                const std::function<void(Settings&, int)>& change);

    HomePage& home_;
    Card::Shape shape_;
    QBoxLayout* heading_;
    QBoxLayout* boxes_;
    QGridLayout* cards_;
};

} // namespace jobhunt::ui
