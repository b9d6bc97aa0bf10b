#include "tests/support/CourseSite.h"

#include "models/engine/files/Archive.h"

#include <QRegularExpression>

namespace playbench::test {
namespace {

void requireOfSite(bool holds, const QString& rule) {
    if (!holds) {
        throw std::logic_error("The site would not take this: " + rule.toStdString());
    }
}

QByteArray teamZip(const QString& team, const QByteArray& stack = javaStack()) {
    return zipOf(projectOf(team + "Project3/", stack));
}

} // namespace

QList<QStringList> siteRows(const QByteArray& csv) {
    static const QRegularExpression cellForm(R"re(\G(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n))re");
    const QString text = csv;
    QList<QStringList> rows{{}};
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : cellForm.globalMatch(text)) {
        rows.back() << match.captured(1).replace("\"\"", "\"") + match.captured(2);
        end = match.capturedEnd();
        if (match.captured(3) != ",") {
            requireOfSite(rows.back().size() == rows.front().size(), "a row of another length");
            rows.emplace_back();
        }
    }
    requireOfSite(end > 0 && end == text.size(), "it is not CSV");
    rows.removeLast();
    return rows;
}

Files firstCanvasDownload() {
    const QByteArray own = javaStack({{"items", "list"}});
    return {{"otteral_11_501_OtterAndWrenProject3.zip", teamZip("OtterAndWren")},
            {"foxmay_13_502_FoxAndSmithProject3.zip", teamZip("FoxAndSmith", own)},
            {"heronhal_16_503_PureStack.java",
             javaStack({{"return items.get(", "return items.remove("}})},
            {"heronhal_16_504_TowerNimPlayer.java", javaPlayer()},
            {"ibexida_LATE_17_505_IbexProject3.tar.gz",
             archiveOf(".tar.gz", projectOf("IbexProject3/"))},
            {"lynxlee_18_506_LynxProject3.zip",
             zipOf(projectOf("LynxProject3/") +
                   Files{{"old/PureStack.java", javaStack({{"size() == 0", "size() != 0"}})}})},
            {"newtned_19_link.html", "<a href='elsewhere'>my work</a>"}};
}

Files secondCanvasDownload() {
    Files files = firstCanvasDownload();
    files.removeIf([](const Files::iterator& file) { return file.key().startsWith("heron"); });
    return files + Files{{"heronhal_LATE_16_601_PureStack-1.java", javaStack()},
                         {"heronhal_LATE_16_602_TowerNimPlayer-1.java", javaPlayer()},
                         {"volevi_LATE_20_603_VoleProject3.zip", teamZip("Vole")}};
}

QByteArray canvasGradebook() {
    return "Student,ID,SIS User ID,SIS Login ID,Section,Project 2 (64),Project 3 (71),Current "
           "Score\n"
           ",,,,,Manual Posting,,\n"
           "    Points Possible,,,,,50.00,100.00,(read only)\n"
           "\"Otter, Al\",11,007,aotter,A,48.00,,96.00\n"
           "\"Wren, Zo\xC3\xAB\",12,008,zwren,A,41.00,,82.00\n"
           "\"Fox, May\",13,009,mfox,A,50.00,,100.00\n"
           "\"Smith, Sam\",14,010,ssmith,A,30.00,,60.00\n"
           "\"Smith, Sue\",15,011,ssmith2,B,35.00,,70.00\n"
           "\"Heron, Hal\",16,012,hheron,B,44.00,,88.00\n"
           "\"Ibex, Ida\",17,013,iibex,B,45.00,,90.00\n"
           "\"=Lynx, Lee\",18,014,llynx,B,46.00,,92.00\n"
           "\"Newt, Ned\",19,015,nnewt,B,,,\n"
           "\"Vole, Vi\",20,016,vvole,B,20.00,,40.00\n";
}

QString canvasImport(const QByteArray& csv) {
    static const QRegularExpression header(
        R"(^Student,ID,(SIS User ID,(?=SIS Login ID))?(SIS Login ID,)?(Integration ID,)?(Root Account,)?Section,[^,]+ \(\d+\)$)");
    static const QRegularExpression mark(R"(^\d+(\.\d+)?$)");
    const QList<QStringList> rows = siteRows(csv);
    requireOfSite(rows.front().join(',').contains(header),
                  "its columns are " + rows.front().join(','));
    QStringList marks;
    for (const QStringList& row : rows.mid(1)) {
        requireOfSite(!row[0].contains("Points Possible"), "it would overwrite the points");
        requireOfSite(row.back().contains(mark), "a mark of " + row.back());
        marks << row[1] + '=' + row.back();
    }
    return marks.join(' ');
}

QString moodleImport(const QByteArray& csv, double maximum) {
    const QList<QStringList> rows = siteRows(csv);
    const auto column = [&](const QString& heading) {
        requireOfSite(rows.front().contains(heading), "there is no " + heading);
        return rows.front().indexOf(heading);
    };
    QStringList marks;
    for (const QStringList& row : rows.mid(1)) {
        const QString& id = row[column("Identifier")];
        const QString& date = row[column("Last modified (grade)")];
        const QString& grade = row[column("Grade")];
        requireOfSite(id.startsWith("Participant "), "the identifier " + id);
        requireOfSite(date == "-" || date.front().isLetter(), "the date " + date);
        marks << id.section(' ', 1) + '=' + (grade.toDouble() > maximum ? "skipped" : grade);
    }
    return marks.join(' ');
}

QMap<QString, QString> canvasFeedback(const QByteArray& zip, const Files& download) {
    static const QRegularExpression digits(R"(^\d+$)");
    QMap<QString, QString> read;
    const Files entries = filesIn(zip);
    for (const auto& [name, content] : entries.asKeyValueRange()) {
        const QStringList ids = name.split('_').mid(1).filter(digits);
        requireOfSite(ids.size() >= 2 && download.contains(name), "no upload is named " + name);
        requireOfSite(!read.contains(ids[0]), "two reports for " + ids[0]);
        const bool isText = name.endsWith(".java");
        requireOfSite(isText ? !content.contains("<td") && content.isValidUtf8()
                             : content.left(2) == download[name].left(2),
                      "what is in " + name);
        read[ids[0]] = isText ? content : filesIn(content).value("feedback.html");
    }
    return read;
}

Files filesIn(const QByteArray& archive) {
    Files files;
    for (ArchiveReader reader = ArchiveReader::ofBytes(archive);
         const auto entry = reader.next();) {
        files[entry->path] = reader.read(1 << 20).value();
    }
    return files;
}

} // namespace playbench::test
