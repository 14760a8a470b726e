#include "ui/storage/file_names.h"

#include "core/encoding.h"

#include <QDir>

namespace jobhunt::ui {
namespace {

constexpr char16_t kStrayBytes = 0xDC00; ///< Plus the byte, which is 0x80 or more.

} // namespace

QString nameFromBytes(std::string_view bytes) {
    QString name;
    while (!bytes.empty()) {
        const std::string_view character = firstCharacter(bytes);
        bytes.remove_prefix(character.size());
        if (const QString decoded = QString::fromUtf8(character); decoded.toStdString() == character) {
            name += decoded;
            continue;
        }
        for (const char byte : character)
            name += QChar(kStrayBytes + static_cast<unsigned char>(byte));
    }
    return name;
}

std::string bytesOfName(const QString& name) {
    const QString text = QDir::toNativeSeparators(name);
    std::string bytes;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].isHighSurrogate())
            bytes += text.mid(at++, 2).toStdString();
        else if (text[at].isLowSurrogate())
            bytes += static_cast<char>(text[at].unicode() - kStrayBytes);
        else
            bytes += text.mid(at, 1).toStdString();
    }
    return bytes;
}

std::filesystem::path nativePath(const QString& name) {
#ifdef Q_OS_WIN
    return name.toStdWString();
#else
    return bytesOfName(name);
#endif
}

} // namespace jobhunt::ui
