#include "ui/window/settings_dialog.h"

#include "ui/game_ui.h"
#include "ui/settings/key_editor.h"
#include "ui/settings/languages.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>
#include <QSlider>
#include <QTabWidget>

namespace jobhunt::ui {

SettingsDialog::SettingsDialog(const Services& services, QWidget* parent) : QDialog(parent) {
    const Settings& settings = services.settings;
    setWindowTitle(tr("Settings"));
    auto* tabs = new QTabWidget;
    tabs->setUsesScrollButtons(false);
    tabs->setElideMode(Qt::ElideRight);
    // With a large font or on a small screen, a tab scrolls, and OK stays in reach.
    QSize largest;
    const auto addTab = [&](QWidget* tab, const QString& title) {
        auto* area = new QScrollArea;
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        area->setWidgetResizable(true);
        area->setWidget(tab);
        tabs->addTab(area, title);
        largest = largest.expandedTo(tab->sizeHint());
    };
    addTab(generalTab(settings), tr("General"));
    for (const GameKind game : allOf<GameKind>()) {
        auto* editor = new KeyEditor(game, settings.keys.at(game), services.uis[game].defaultKeys());
        addTab(editor, tr("Keys: %1").arg(services.uis[game].name()));
        readers_.emplace_back([editor, game](Settings& into) { into.keys.at(game) = editor->keys(); });
    }

    auto* buttons = new QDialogButtonBox;
    QPushButton* ok = buttons->addButton(tr("OK"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    const int line = fontMetrics().height();
    resize((largest + QSize(3 * line, 7 * line))
               .expandedTo(sizeHint())
               .boundedTo(screen()->availableSize() * 0.9));
    ok->setDefault(true); // Only now is it in the dialog, which would otherwise pick a default of its own.
    findChild<QLineEdit*>("player")->setFocus();
}

QWidget* SettingsDialog::generalTab(const Settings& settings) {
    auto* tab = new QWidget;
    auto* form = new QFormLayout(tab);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    const auto addRow = [&](const QString& label, QWidget* field, const char* name) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        form->addRow(label, field);
    };
    const auto addChoice = [&]<class T>(const QString& label, const char* name, T Settings::* member,
                                        const auto& values, const QStringList& texts) {
        auto* box = new QComboBox;
        box->addItems(texts);
        box->setCurrentIndex(static_cast<int>(std::ranges::find(values, settings.*member) - values.begin()));
        addRow(label, box, name);
        readers_.emplace_back(
            [box, member, values](Settings& into) { into.*member = values[box->currentIndex()]; });
    };
    const auto addSwitch = [&](const QString& label, const char* name, bool Settings::* member) {
        auto* box = new QCheckBox(label);
        box->setObjectName(name);
        box->setChecked(settings.*member);
        form->addRow(QString(), box);
        readers_.emplace_back([box, member](Settings& into) { into.*member = box->isChecked(); });
    };

    auto* player = new QLineEdit(settings.player);
    player->setMaxLength(Settings::kLongestName);
    addRow(tr("Your name"), player, "player");
    auto* second = new QLineEdit(settings.secondPlayer);
    second->setMaxLength(Settings::kLongestName);
    addRow(tr("Second player's name"), second, "secondPlayer");
    addChoice(tr("Pace"), "pace", &Settings::pace, allOf<Pace>(), namesOfAll<Pace>());
    addChoice(tr("Board size"), "size", &Settings::size, allOf<BoardSize>(), namesOfAll<BoardSize>());
    auto* note = newLabel(tr("Pace and board size apply from the next game."));
    note->setForegroundRole(QPalette::PlaceholderText);
    form->addRow(QString(), note);
    addChoice(tr("Theme"), "theme", &Settings::theme, allOf<ThemeChoice>(), namesOfAll<ThemeChoice>());
    QStringList languageNames{tr("Same as the desktop")};
    for (const QString& language : languages())
        languageNames << nameOfLanguage(language);
    addChoice(tr("Language"), "language", &Settings::language,
              QStringList{Settings::kDesktopsLanguage} + languages(), languageNames);
    addSwitch(tr("Reduce motion"), "reduceMotion", &Settings::reduceMotion);

    auto* volume = new QSlider(Qt::Horizontal);
    volume->setRange(0, 100);
    volume->setSingleStep(5);
    volume->setValue(settings.volume);
    addRow(tr("Volume"), volume, "volume");
    addSwitch(tr("Mute"), "muted", &Settings::muted);

    readers_.emplace_back([player, second, volume](Settings& into) {
        into.player = tidyName(player->text());
        into.secondPlayer = tidyName(second->text());
        into.volume = volume->value();
    });
    return tab;
}

void SettingsDialog::applyTo(Settings& settings) const {
    for (const auto& read : readers_)
        read(settings);
}

} // namespace jobhunt::ui
