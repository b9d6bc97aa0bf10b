#include "models/tournament/ResultPage.h"

#include "models/engine/text/Wording.h"
#include "models/tournament/TournamentText.h"

namespace playbench {
namespace {

constexpr auto resultStyle =
    "body{font-family:sans-serif;max-width:56em;margin:2em auto;padding:0 1em;color:#241e36}"
    "img{max-width:100%;border-radius:10px}table{border-collapse:collapse}"
    "td,th{padding:.3em .8em;border-bottom:1px solid #ddd;text-align:left}";

/// Wraps escaped text in a tag. All text goes through here, so a name is never read as HTML.
QString element(const QString& tag, const QString& text) {
    return QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
}

/// Returns a heading and a table as HTML, or an empty string if there are no rows.
QString tableSection(const QString& title, const QStringList& columns,
                     const QList<QStringList>& rows) {
    QString html = element("h2", title) + "<table>\n";
    for (QString tag = "th"; const QStringList& row : QList<QStringList>{columns} + rows) {
        html += "<tr>";
        for (const QString& cell : row) {
            html += element(tag, cell);
        }
        html += "</tr>\n";
        tag = "td";
    }
    return rows.isEmpty() ? QString() : html + "</table>\n";
}

} // namespace

QByteArray resultPage(const TournamentModel& tournament, const QByteArray& picture) {
    const Playoff& playoff = tournament.playoff();
    const NameOf nameOf = tournament.nameOf();
    QList<QStringList> podium;
    for (std::size_t step = 0; const Playoff::Seat& seat : playoff.podium) {
        podium.append(
            {countText(playoff.placeOf(step++)), seatText(seat, nameOf, std::ssize(seat))});
    }
    QList<QStringList> honours;
    for (const auto& [title, text] : honoursOf(tournament.league(), nameOf)) {
        honours.append({title, text});
    }
    QList<QStringList> matches;
    for (const Playoff::Match& match : playoff.matches) {
        if (!match.isBye()) {
            matches.append(
                {roundText(match.round), matchText(match, nameOf), matchReason(match, nameOf)});
        }
    }
    QList<QStringList> league;
    for (const auto& standing : tournament.tableOf(tournament.league())) {
        league.append({rankText(standing), nameOf(standing.player), countText(standing.wins),
                       countText(standing.games), percentText(standing.share())});
    }
    QList<QStringList> absent;
    for (const auto& [name, reason] : tournament.absent()) {
        absent.append({name, reason});
    }

    const QString title = championText(playoff, nameOf);
    const QString playoffTitle =
        QObject::tr("The playoff, on %1")
            .arg(towersText(playoff.piles, playoff.maxSize, *tournament.settings().programs.game));
    return ("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta "
            "name=\"viewport\" content=\"width=device-width\">\n" +
            element("title", title) + element("style", resultStyle) + element("h1", title) +
            element("p", finalText(tournament)) +
            "<img alt=\"The podium\" src=\"data:image/png;base64," + picture.toBase64() + "\">\n" +
            tableSection(QObject::tr("The podium"), {QObject::tr("Place"), QObject::tr("Who")},
                         podium) +
            tableSection(QObject::tr("Honours"), {QObject::tr("Honour"), QObject::tr("Who")},
                         honours) +
            tableSection(playoffTitle,
                         {QObject::tr("Match"), QObject::tr("Result"), QObject::tr("Why")},
                         matches) +
            tableSection(QObject::tr("The league"),
                         {QObject::tr("Place"), QObject::tr("Player"), QObject::tr("Wins"),
                          QObject::tr("Games"), QObject::tr("Share")},
                         league) +
            tableSection(QObject::tr("Not playing"), {QObject::tr("Who"), QObject::tr("Why")},
                         absent) +
            element("p", settingsText(tournament)) + "</html>\n")
        .toUtf8();
}

} // namespace playbench
