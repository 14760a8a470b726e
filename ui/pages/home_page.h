#pragma once

#include "ui/pages/shelf.h"
#include "ui/services.h"
#include "ui/storage/game_keeper.h"

#include <QScrollArea>

namespace jobhunt::ui {

/// The first page: games to continue, one shelf that is a click from play, an entry for each other way to
/// play, and the day's games. An entry opens its own shelf, with its options, in the place of all that.
class HomePage : public QScrollArea {
    Q_OBJECT

public:
    struct Entry {
        std::string name;
        QString title;
        QString about;
        std::function<void(Shelf&)> fill; ///< Called each time that it is opened.
        Picture picture{};
        QColor colour{};
        // Whose best it shows.
        GameKind game{};
        RuleSet rules{};
    };

    HomePage(const Services& services, const std::vector<SavedGame>& waiting);

    /// A button in the last row.
    void addWorkshop(const std::string& name, const QString& title, const QString& about,
                     const std::function<void()>& open);
    /// Shows the shelf of the entry with this name; or the front, for any other.
    void open(const QString& name);

    // For the games.
    [[nodiscard]] const Settings& settings() const { return services_.settings; }
    [[nodiscard]] const Services& services() const { return services_; }
    /// The shelf on the front.
    void addFirst(const Entry& entry);
    void addEntry(const Entry& entry);

signals:
    void playWanted(const jobhunt::Options& options);
    void continueWanted(const QString& name);
    void discardWanted(const jobhunt::ui::SavedGame& game);
    void settingsWanted();
    void settingsChanged();
    void settingChosen(const std::function<void(jobhunt::ui::Settings&)>& change);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addWaiting(const std::vector<SavedGame>& waiting);
    [[nodiscard]] QWidget* newContinueButton(const SavedGame& saved, int number, bool isAlone);
    /// Has the focus when the page opens, unless another was preferred before it.
    void prefer(QWidget* control);

    Services services_;
    std::vector<Entry> entries_;
    QBoxLayout* column_;
    QWidget* front_;
    QBoxLayout* frontColumn_;
    QBoxLayout* entryRow_;
    QBoxLayout* workshops_;
    Shelf* opened_ = nullptr; ///< Null while the front is shown. It has its entry's name.
};

} // namespace jobhunt::ui
