#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/exercises/BaselineScores.h"
#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/grading/Download.h"
#include "models/engine/grading/Grader.h"
#include "models/engine/grading/Reports.h"
#include "models/engine/grading/Rows.h"
#include "models/engine/java/Jdk.h"
#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

#include <QDir>
#include <QJsonArray>

#include <iostream>

namespace playbench {
namespace {

QJsonValue jsonOrNull(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

class GradeCommand : public Command {
public:
    About about() const override {
        return {"grade", "Mark one submission, a folder of them, or a course site's zip",
                "playbench grade submissions.zip --marking marking.json --csv marks.csv --reports "
                "feedback"};
    }

    std::vector<Option> options() override {
        std::vector<Option> all{
            textOption("PATH", "", "What was handed in; it is never changed", m_path),
            pathOption("--exercise", "NAME|DIR",
                       "tower-nim, forneymon, baskets, or a folder with an exercise.json (default: "
                       "the marking file's, or else by the files handed in)",
                       m_exercise),
            {"--lib", Option::Kind::Repeated, "JAR",
             "A library to compile and run with; may be repeated",
             [this](const std::string& jar) { m_libraries << qString(jar); }}};
        for (const Exercise::Parameter& parameter : m_marking.exercise->parameters) {
            std::uint64_t shown = parameter.defaultValue;
            all.push_back(parameter.key == "seed"
                              ? seedOption(shown)
                              : numberOption(parameter.flag().toStdString(), parameter.help,
                                             parameter.range, shown));
            // Kept apart, so that a flag wins over the marking file.
            all.back().read = [this, parameter](const std::string& text) {
                m_flags[parameter.key] = parameter.range.parse(text);
            };
        }
        all.insert(
            all.end(),
            {noSandboxOption(m_confinement),
             jdkOption(),
             pathOption("--marking", "FILE",
                        "Parameters, points, thresholds and overrides; made if it is missing",
                        m_markingPath),
             pathOption("--reports", "DIR", "Write an HTML report for each team here", m_reports),
             {"--reveal", Option::Kind::Switch, "",
              "Put the parameters and the seed in the reports",
              [this](const std::string&) { m_audience = Audience::Revealed; }},
             threadsOption("Teams to grade at once", m_threads),
             jsonOption(m_output.json),
             csvOption("the gradebook", m_output.csvPath)});
        return all;
    }

    void run() override {
        if (m_path.empty()) {
            throw InputError("Name what to grade, as in 'playbench grade submissions.zip'.");
        }
        readClass();
        loadMarking();
        m_rows = groupIntoRows(m_download.people, m_marking);
        m_warnings << strayTeamWarnings(m_marking, m_rows);
        openOutputs();
        saveParameters();
        if (!m_reports.empty() && !QDir().mkpath(qString(m_reports))) {
            throw std::runtime_error("Cannot make the folder '" + m_reports + "'.");
        }
        if (isTowerNim()) {
            m_baselines.emplace(nim());
            m_warnings = m_baselines->warnings + m_warnings;
        }
        announce();

        const auto job = startGrading(std::make_shared<const std::vector<Submission>>(m_rows),
                                      m_marking, static_cast<unsigned>(m_threads));
        const bool finished = awaitUnlessInterrupted(*job, "teams");
        for (const auto& assessment : job->snapshot()) {
            m_marks.emplace_back(m_rows.at(m_marks.size()), *assessment, m_marking);
        }
        saveStamps();
        if (!finished) {
            m_output.deliverPart(
                text(), json(),
                printable(QString("Not graded: %1. What is done is cached, so the same command "
                                  "goes on from here.%2")
                              .arg(notGraded().isEmpty() ? "none" : notGraded().join(", "),
                                   m_reports.empty() ? "" : " No reports were written.")));
        }
        m_output.deliver(text(), json(),
                         [this](OutputFile& file) { writeGradebook(file, m_marks, m_marking); });
        if (!m_reports.empty()) {
            writeReports(qString(m_reports), m_marks, m_marking, m_audience);
        }
    }

private:
    TowerNimSettings nim() const { return TowerNimSettings(m_marking.settings); }
    bool isTowerNim() const { return m_marking.exercise->argument() == firstExerciseName; }

    void readClass() {
        const ExerciseChoice choice{m_exercise.empty() ? exerciseOfMarking(qString(m_markingPath))
                                                       : qString(m_exercise),
                                    m_libraries};
        const auto reading = startTask<ReadClass>([&](const JobControl& control) {
            return readClassFor(qString(m_path), choice, m_confinement, control);
        });
        await(*reading, "downloads");
        ReadClass read = reading->snapshot();
        m_download = std::move(read.download);
        m_marking = MarkingScheme(read.exercise);
        m_warnings = read.warnings;
    }

    void loadMarking() {
        if (const QString path = qString(m_markingPath); QFileInfo::exists(path)) {
            m_marking = readMarking(path, m_marking.exercise);
        }
        for (const Exercise::Parameter& parameter : towerNimExercise()->parameters) {
            if (!isTowerNim() && m_flags.remove(parameter.key) > 0) {
                m_warnings << parameter.flag() + " is only for Tower Nim, and was not used.";
            }
        }
        m_marking.settings.parameters.insert(m_flags);
        m_marking.settings.confinement = m_confinement;
    }

    void openOutputs() {
        QList<FileRole> files{{qString(m_path), "the download", m_download.passedOver},
                              {qString(m_markingPath), "the marking file"}};
        files << inputsOf({m_marking.exercise->folder, m_libraries});
        QList<FileRole> reports;
        for (const QString& path :
             m_reports.empty() ? QStringList() : reportPaths(qString(m_reports), m_rows)) {
            reports.append({path, "a report"});
        }
        refuseOverwriting(reports, files);
        m_output.open(files << reports);
    }

    void saveParameters() {
        const QString path = qString(m_markingPath);
        const bool exists = QFileInfo::exists(path);
        if (!path.isEmpty() && (!exists || !m_flags.empty())) {
            writeMarking(path, m_marking);
            std::cerr << (exists ? ""
                                 : "Made the marking file " + inQuotes(m_markingPath) +
                                       ", with the default rubric.\n");
        }
        m_markingOnDisk = path.isEmpty() ? QByteArray() : readWholeFile(path);
    }

    /// Decisions typed into the file gain the fingerprint of the code that they are for. An edit
    /// made during the run is not saved over, and a file that cannot be written costs no marks.
    void saveStamps() {
        const QString path = qString(m_markingPath);
        try {
            if (stampDecisions(m_marking, m_marks) && readWholeFile(path) == m_markingOnDisk) {
                writeMarking(path, m_marking);
            }
        } catch (const std::runtime_error& error) {
            std::cerr << "Warning: " << error.what()
                      << " Playbench cannot warn you if the code changes after an override.\n";
        }
    }

    QStringList notGraded() const {
        QStringList teams;
        for (std::size_t row = m_marks.size(); row < m_rows.size(); ++row) {
            teams << m_rows[row].team;
        }
        return teams;
    }

    void announce() const {
        QStringList lines;
        if (m_baselines) {
            lines << "On " + towersText(nim().piles, nim().maxSize) +
                         ", the built-in players would score:";
            for (const auto& [player, rate, points] : m_baselines->builtIns) {
                lines << QString("  %1 %2 %3")
                             .arg(player, -10)
                             .arg(percentText(rate), 12)
                             .arg(countText(points, "point"), 10);
            }
        }
        for (const QString& warning : m_warnings) {
            lines << "Warning: " + warning;
        }
        std::cerr << (lines.isEmpty() ? "" : printable(lines.join('\n')).toStdString() + "\n\n");
    }

    QStringList text() const {
        QStringList lines;
        std::uint64_t undecided = 0;
        for (const Marks& marks : m_marks) {
            undecided += marks.total() ? 0 : 1;
            lines << QString("%1 %2  %3%4")
                         .arg(marks.submission.team.leftJustified(28),
                              (marks.total() ? pointsText(marks.total()) : "decide")
                                  .rightJustified(6),
                              marks.rate ? "wins " + percentText(*marks.rate) : "",
                              marks.submission.late ? "  late" : "");
            for (const QString& problem : marks.problems()) {
                lines << "    " + problem;
            }
        }
        for (const QString& path : m_download.passedOver) {
            lines << "Skipped, because it is not part of any submission: " + path;
        }
        lines << ""
              << QString("%1, out of %2; %3 to decide; %4; Java %5.")
                     .arg(countText(m_marks.size(), "team"), pointsText(m_marking.bestTotal()),
                          countText(undecided),
                          isTowerNim() ? QString("seed %1").arg(nim().seed)
                                       : m_marking.exercise->title,
                          findJdk().version);
        return {printable(lines.join('\n'))};
    }

    QJsonObject json() const {
        QJsonArray submissions;
        for (const Marks& marks : m_marks) {
            QJsonObject points;
            for (const ItemMark& mark : marks.items) {
                points[mark.item] = jsonOrNull(mark.points);
            }
            const Submission& submission = marks.submission;
            QJsonObject row{{"team", submission.team},
                            {"members", QJsonArray::fromStringList(submission.members())},
                            {"students", QJsonArray::fromStringList(submission.students)},
                            {"ids", QJsonArray::fromStringList(submission.userIds)},
                            {"late", submission.late},
                            {"uploads", QJsonArray::fromStringList(submission.uploads)},
                            {"total", jsonOrNull(marks.total())},
                            {"points", points},
                            {"problems", QJsonArray::fromStringList(marks.problems())}};
            if (const QString& rateKey = m_marking.exercise->rateKey; !rateKey.isEmpty()) {
                row[rateKey] = jsonOrNull(marks.rate);
            }
            submissions << row;
        }
        QJsonObject top{{"exercise", m_marking.exercise->name},
                        {"out_of", m_marking.outOf()},
                        {"java", findJdk().version},
                        {"submissions", submissions},
                        {"not_graded", QJsonArray::fromStringList(notGraded())},
                        {"passed_over", QJsonArray::fromStringList(m_download.passedOver)},
                        {"warnings", QJsonArray::fromStringList(m_warnings)}};
        if (m_baselines) {
            QJsonArray builtIns;
            for (const auto& [player, rate, points] : m_baselines->builtIns) {
                builtIns << QJsonObject{{"name", player}, {"win_rate", rate}, {"points", points}};
            }
            top["seed"] = jsonCount(nim().seed);
            top["piles"] = jsonCount(nim().piles);
            top["max_size"] = jsonCount(nim().maxSize);
            top["built_ins"] = builtIns;
        }
        return top;
    }

    std::string m_path;
    std::string m_exercise;
    QStringList m_libraries;
    std::string m_markingPath;
    std::string m_reports;
    std::uint64_t m_threads = allCores();
    Audience m_audience = Audience::Team;
    QMap<QString, std::uint64_t> m_flags;
    Confinement m_confinement = Confinement::Sandboxed;
    MarkingScheme m_marking{towerNimExercise()};
    Download m_download;
    QStringList m_warnings;
    std::optional<BaselineScores> m_baselines;
    QByteArray m_markingOnDisk;
    std::vector<Submission> m_rows;
    std::vector<Marks> m_marks;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeGradeCommand() {
    return std::make_unique<GradeCommand>();
}

} // namespace playbench
