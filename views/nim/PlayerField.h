#pragma once

#include "views/widgets/Field.h"

namespace playbench {

/// A field for choosing a Nim player: from a list, by typing, or by picking or dropping a file.
class PlayerField : public ChoiceField {
    Q_OBJECT

public:
    PlayerField(const QString& label, const QString& player);

    /// Returns the player's name or path. If there is no such player, shows an error beside the
    /// field and returns nullopt.
    std::optional<QString> player();
    void setPlayer(const QString& player);

    /// Returns whether the field names an outside program rather than a built-in player.
    bool isOutside();

    /// Sets the player to this file and emits committed(). An empty path does nothing.
    void chooseFile(const QString& path);

    enum class Recall { AnyPlayer, BuiltInOnly };

    /// Restores the player saved under the settings key `key`, and saves later changes. A page that
    /// runs its player without being asked must pass Recall::BuiltInOnly.
    void remember(const QString& key, Recall which);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void commitIfChanged();

    QString m_committed;
};

} // namespace playbench
