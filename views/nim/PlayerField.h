#pragma once

#include "views/widgets/Field.h"

namespace playbench {

/// Chooses a player: from the list, by typing, or as a file that is picked or dropped.
class PlayerField : public ChoiceField {
    Q_OBJECT

public:
    PlayerField(const QString& label, const QString& player);

    /// Nothing, with a note beside the field, when there is no such player.
    std::optional<QString> player();
    void setPlayer(const QString& player);

    /// Whether it names a program, and not a built-in player.
    bool isOutside();

    /// As if the user had picked this file. An empty path does nothing.
    void chooseFile(const QString& path);

    enum class Recall { AnyPlayer, BuiltInOnly };

    /// As the functions of Remember.h. A page that runs its player unasked recalls built-ins only.
    void remember(const QString& key, Recall which);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void commitIfChanged();

    QString m_committed;
};

} // namespace playbench
