#pragma once

#include "core/record.h"

#include <QString>

namespace jobhunt::app {

/// Where `--save F` writes. Scripts rely on F being overwritten, so whatever else F holds by then, other than
/// the game that was resumed, is kept as F~.
class SaveTarget {
public:
    /// Throws Error now if it could not be written later, which is better than after an hour's play.
    SaveTarget(QString path, const QString& resumed);

    /// Throws Error.
    void write(const Record& record) const;

private:
    /// The start of what F holds; empty if there is nothing to lose.
    [[nodiscard]] std::string present() const;
    [[nodiscard]] QString backup() const { return path_ + '~'; }

    QString path_;
    std::string resumed_;
};

} // namespace jobhunt::app
