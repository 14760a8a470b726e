#pragma once

#include "ui/storage/files.h"
#include "ui/texts.h"
#include "ui/widgets/prompts.h"

#include <QObject>

namespace jobhunt::ui {

/// Asks where, writes the bytes there, and tells the player if that fails.
inline void askToSaveBytes(QWidget* parent, const QString& suggestedName, const std::string& bytes) {
    askFileToSave(parent, suggestedName, [parent, bytes](const QString& path) {
        try {
            refuseStream(path);
            writeFile(path, bytes);
        } catch (const Error& error) {
            tell(parent, QObject::tr("Not saved"), translated(error.message()));
        }
    });
}

} // namespace jobhunt::ui
