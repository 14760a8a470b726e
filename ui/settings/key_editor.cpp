#include "ui/settings/key_editor.h"

#include "ui/settings/key_button.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>

namespace jobhunt::ui {

KeyEditor::KeyEditor(GameKind game, KeyMap keys, const KeyMap& defaults)
    : keys_(std::move(keys)), notice_(newLabel()) {
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(3);
    int row = 0;
    for (const auto& binding : keys_.bindings()) {
        grid->addWidget(newLabel(nameOf(binding.first)), row, 0);
        for (std::size_t index = 0; index < KeyMap::kKeysPerCommand; ++index) {
            auto* button = new KeyButton;
            const Slot slot = slots_.emplace_back(Slot{button, binding.first, index});
            button->setObjectName(QString::fromStdString(wordFor(game) + '-' + wordFor(binding.first) + '-' +
                                                         std::to_string(index)));
            connect(button, &KeyButton::toggled, this, &KeyEditor::refresh);
            connect(button, &KeyButton::keyGiven, this,
                    [this, slot](const QKeyEvent& press) { take(slot, press); });
            connect(button, &KeyButton::clearWanted, this, [this, slot] {
                keys_.unbind(slot.command, slot.index);
                refresh();
            });
            grid->addWidget(button, row, static_cast<int>(index) + 1);
            grid->setColumnStretch(static_cast<int>(index) + 1, 1);
        }
        ++row;
    }
    notice_->setWordWrap(true);
    notice_->setObjectName("notice");
    grid->addWidget(notice_, row, 0, 1, 3);
    grid->addWidget(newButton(tr("Reset keys"), this,
                              [this, defaults] {
                                  keys_ = defaults;
                                  refresh();
                              }),
                    row, 3);
    grid->setRowStretch(row + 1, 1);
    refresh();
}

void KeyEditor::take(const Slot& slot, const QKeyEvent& event) {
    const Key key = Key::of(event);
    const std::optional<QString> clash = keys_.bind(slot.command, slot.index, key);
    refresh();
    if (clash) {
        notice_->setText(tr("%1 is already used for: %2.").arg(key.name(), *clash));
        notice_->setForegroundRole(QPalette::BrightText);
    }
}

void KeyEditor::refresh() {
    for (const Slot& slot : slots_) {
        QString name = keys_.namesFor(slot.command).value(static_cast<qsizetype>(slot.index), "–");
        slot.button->setAccessibleName(nameOf(slot.command) + ": " + name);
        slot.button->setText(slot.button->isChecked() ? tr("Press a key") : name.replace('&', "&&"));
    }
    notice_->setText(tr("The arrows always work. Delete clears a key."));
    notice_->setForegroundRole(QPalette::PlaceholderText);
}

} // namespace jobhunt::ui
