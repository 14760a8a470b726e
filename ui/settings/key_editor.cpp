#include "ui/settings/key_editor.h"

#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace jobhunt::ui {

KeyEditor::KeyEditor(GameKind game, KeyMap keys, const KeyMap& defaults, KeyboardLayout layout)
    : keys_(std::move(keys)), layout_(std::move(layout)), notice_(newLabel()) {
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(3);
    int row = 0;
    for (const auto& binding : keys_.bindings()) {
        grid->addWidget(newLabel(nameOf(binding.first)), row, 0);
        for (std::size_t index = 0; index < KeyMap::kKeysPerCommand; ++index) {
            auto* button = newButton({}, this, [this] { refresh(); });
            button->setObjectName(QString::fromStdString(wordFor(game) + '-' + wordFor(binding.first) + '-' +
                                                         std::to_string(index)));
            button->setCheckable(true);
            button->installEventFilter(this);
            grid->addWidget(button, row, static_cast<int>(index) + 1);
            grid->setColumnStretch(static_cast<int>(index) + 1, 1);
            slots_.push_back({button, binding.first, index});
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

bool KeyEditor::eventFilter(QObject* watched, QEvent* event) {
    const auto slot = std::ranges::find(slots_, watched, &Slot::button);
    if (slot == slots_.end())
        return false;
    const bool listening = slot->button->isChecked();
    if (event->type() == QEvent::FocusOut && listening) {
        slot->button->setChecked(false);
        refresh();
    }
    if (event->type() == QEvent::ShortcutOverride && listening) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    if (listening && press.key() != Qt::Key_Tab && press.key() != Qt::Key_Backtab) {
        take(*slot, press);
        return true;
    }
    if (press.key() == Qt::Key_Delete || press.key() == Qt::Key_Backspace) {
        if (!press.isAutoRepeat())
            keys_.unbind(slot->command, slot->index);
        refresh();
        return true;
    }
    // A key that was just taken, and is still held, must not press the button or close the dialog.
    return press.isAutoRepeat();
}

void KeyEditor::take(const Slot& slot, const QKeyEvent& event) {
    if (event.isAutoRepeat() || isModifier(event.key()))
        return;
    const Key key = Key::of(event);
    const std::optional<QString> clash = keys_.bind(slot.command, slot.index, key);
    slot.button->setChecked(false);
    refresh();
    if (clash) {
        notice_->setText(tr("%1 is already used for: %2.").arg(key.labelledFor(layout_).name(), *clash));
        notice_->setForegroundRole(QPalette::BrightText);
    }
}

void KeyEditor::refresh() {
    const KeyMap labelled = keys_.labelledFor(layout_, true);
    for (const Slot& slot : slots_) {
        QString name = labelled.namesFor(slot.command).value(static_cast<qsizetype>(slot.index), "–");
        slot.button->setAccessibleName(nameOf(slot.command) + ": " + name);
        slot.button->setText(slot.button->isChecked() ? tr("Press a key") : name.replace('&', "&&"));
    }
    notice_->setText(tr("The arrows always work. Delete clears a key."));
    notice_->setForegroundRole(QPalette::PlaceholderText);
}

} // namespace jobhunt::ui
