#include "models/engine/text/Printable.h"

namespace playbench {

QString printable(QString text) {
    for (QChar& character : text.remove('\r')) {
        if (character.category() == QChar::Other_Control && character != '\n' &&
            character != '\t') {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

} // namespace playbench
