#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/grading/GradeResults.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/grading/export/FeedbackZip.h"
#include "models/engine/grading/export/MarksCsv.h"
#include "models/engine/grading/export/SiteGradebook.h"
#include "models/engine/grading/export/TeamFiles.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/text/Wording.h"

#include <QDir>

namespace playbench {
namespace {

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
            pathOption(
                "--exercise", "NAME|DIR",
                "tower-nim, forneymon, baskets, balloons, u1, or a folder with an "
                "exercise.json (default: the marking file's, or else by the files handed in)",
                m_exercise),
            libraryOption(m_libraries)};
        for (const Exercise::Parameter& parameter : towerNimExercise()->parameters) {
            std::uint64_t shown = parameter.defaultValue;
            all.push_back(parameter.key == "seed" ? seedOption(shown)
                                                  : numberOption(parameter.flag(), parameter.help,
                                                                 parameter.range, shown));
            // Flags are stored separately, so that they can override the marking file.
            all.back().read = [this, parameter](const QString& text) {
                m_flags[parameter.key] = parseNumber(parameter.range, text);
            };
        }
        all.insert(
            all.end(),
            {noSandboxOption(m_confinement),
             jdkOption(),
             pathOption("--marking", "FILE",
                        "Parameters, points, thresholds and decisions; made if it is missing",
                        m_markingPath),
             {"--late-penalty", Option::Kind::Value, "N|N%",
              "Take these points, or this share of its points, from each late team",
              [this](const QString& text) { m_latePenalty = Penalty::parse(text); }},
             {"--style-penalty", Option::Kind::Value, "N|N%",
              "The same for each team whose u1 leaves Functional Java; it may be 0",
              [this](const QString& text) { m_stylePenalty = Penalty::parse(text); }},
             pathOption("--class-list", "FILE",
                        "The gradebook exported from Canvas, or Moodle's grading worksheet",
                        m_studentList),
             textOption("--column", "NAME", "The assignment in the class list, if it has several",
                        m_column),
             pathOption("--gradebook", "FILE", "Write the file to import into that site",
                        m_gradebookPath),
             switchOption("--replace-marks",
                          "In that file, also replace the different marks and the excusals that "
                          "the class list has",
                          m_replaceMarks),
             switchOption("--cap", "Not needed: marks are always capped at Moodle's maximum",
                          m_cap),
             pathOption("--feedback", "FILE",
                        "Write the reports as a zip for the site's bulk upload", m_feedbackPath),
             pathOption("--sources", "DIR",
                        "Write each team's counted files here, for JPlag or MOSS", m_sources),
             pathOption("--reports", "DIR", "Write an HTML report for each team here", m_reports),
             {"--reveal", Option::Kind::Switch, "",
              "Put the parameters and the seed in the reports",
              [this](const QString&) { m_audience = Audience::Revealed; }},
             threadsOption("Teams to grade at once", m_threads),
             jsonOption(m_output.json),
             csvOption("a row for each team", m_output.csvPath)});
        return all;
    }

    void run() override {
        if (m_path.isEmpty()) {
            throw InputError("Name what to grade, as in 'playbench grade submissions.zip'.");
        }
        readStudentList();
        readSubmissions();
        arrangeRows();
        openOutputs();
        saveParameters();
        if (const QStringList lines = m_results.preamble(); !lines.isEmpty()) {
            printError(printable(lines.join('\n')) + '\n');
        }
        const bool finished = grade();
        saveFingerprints();
        if (!finished) {
            const QStringList left = m_results.notGraded();
            const bool wantedFiles =
                !(m_reports + m_sources + m_gradebookPath + m_feedbackPath).isEmpty();
            m_output.deliverInterrupted(
                m_results.text(), m_results.json(),
                printable(
                    QString("Not graded: %1. What is done is cached, so the same command "
                            "goes on from here.%2")
                        .arg(left.isEmpty() ? "none" : left.join(", "),
                             wantedFiles ? " No reports or other exports were written." : "")));
        }
        deliver();
    }

private:
    const MarkingScheme& marking() const { return m_session.marking(); }
    bool isTowerNim() const { return m_session.found().exercise->argument() == towerNimName; }

    void readStudentList() {
        if (m_studentList.isEmpty() && !(m_gradebookPath + m_column).isEmpty()) {
            throw InputError("--gradebook and --column need --class-list: the gradebook exported "
                             "from Canvas, or Moodle's grading worksheet.");
        }
        if ((m_cap || m_replaceMarks) && m_gradebookPath.isEmpty()) {
            throw inputError(QString(m_cap ? "--cap" : "--replace-marks") +
                             " is only for the file of --gradebook. Give that too.");
        }
        if (m_studentList.isEmpty()) {
            return;
        }
        const auto list = std::make_shared<StudentList>(m_studentList);
        if (!(m_gradebookPath + m_column).isEmpty()) {
            list->chooseColumn(m_column);
        }
        m_session.setStudentList(list);
    }

    void readSubmissions() {
        const ExerciseChoice choice{
            m_exercise.isEmpty() ? exerciseOfMarking(m_markingPath) : m_exercise, m_libraries};
        m_session.read(std::bind_front(openDownload, m_path, choice, m_confinement));
        await(m_session.job(), "downloads");
        m_session.poll();
    }

    /// Returns the marking file's scheme, or the exercise's defaults, with the flags applied on
    /// top.
    MarkingScheme chosenMarking() {
        const std::shared_ptr<const Exercise>& exercise = m_session.found().exercise;
        MarkingScheme chosen = QFileInfo::exists(m_markingPath)
                                   ? readMarking(m_markingPath, exercise)
                                   : MarkingScheme(exercise);
        for (const Exercise::Parameter& parameter : towerNimExercise()->parameters) {
            if (!isTowerNim() && m_flags.remove(parameter.key) > 0) {
                m_results.warnings
                    << parameter.flag() + " is only for Tower Nim, and was not used.";
            }
        }
        chosen.settings.parameters.insert(m_flags);
        chosen.settings.confinement = m_confinement;
        chosen.latePenalty = m_latePenalty.value_or(chosen.latePenalty);
        if (m_stylePenalty && !exercise->isFunctionalJava) {
            m_results.warnings << "--style-penalty is only for u1, and was not used.";
        } else if (m_stylePenalty) {
            chosen.stylePenalty = m_stylePenalty;
        }
        return chosen;
    }

    void arrangeRows() {
        m_session.setMarking(chosenMarking());
        const bool hasSeen = !marking().seen.fingerprints.isEmpty();
        m_session.arrange();
        if (!hasSeen) { // do not rewrite a user's marking file just to add `seen`
            m_session.forgetUnsavedFingerprints();
        }
        if (!m_session.studentListProblem().isEmpty()) {
            throw inputError(m_session.studentListProblem());
        }
        m_results.warnings << m_session.warnings();
        if (isTowerNim()) {
            const auto& baselines =
                m_results.baselines.emplace(TowerNimSettings(marking().settings));
            m_results.warnings = baselines.warnings + m_results.warnings;
        }
    }

    void openOutputs() {
        const QList<FileRole> inputs =
            inputsOf({marking().exercise->folder, m_libraries}) +
            QList<FileRole>{{m_path, "the download", m_session.found().download.passedOver},
                            {m_markingPath, "the marking file"},
                            {m_studentList, "the class list"}};
        const QList<FileRole> outputs = reportFiles(m_reports, m_session.rows()) +
                                        sourceFiles(m_sources, m_session.rows()) +
                                        QList<FileRole>{{m_gradebookPath, "the file for the site"},
                                                        {m_feedbackPath, "the feedback", {}, true}};
        refuseOverwriting(outputs, inputs);
        m_output.open(inputs + outputs);
        for (const auto& [path, file] :
             {std::pair{m_gradebookPath, &m_gradebook}, {m_feedbackPath, &m_feedback}}) {
            if (!path.isEmpty()) {
                catchInterrupts();
                file->emplace(path);
            }
        }
        for (const QString& folder : {m_reports, m_sources}) {
            if (!folder.isEmpty() && !QDir().mkpath(folder)) {
                throw runtimeError("Cannot make the folder '" + folder + "'.");
            }
        }
    }

    void saveParameters() {
        const bool exists = QFileInfo::exists(m_markingPath);
        if (!m_markingPath.isEmpty() &&
            (!exists || !m_flags.empty() || m_latePenalty || m_stylePenalty)) {
            writeMarking(m_markingPath, marking());
            m_session.forgetUnsavedFingerprints();
            if (!exists) {
                printError("Made the marking file " + inQuotes(m_markingPath) +
                           ", with the default rubric.");
            }
        }
        m_markingOnDisk = m_markingPath.isEmpty() ? QByteArray() : readWholeFile(m_markingPath);
    }

    /// Saves the fingerprints that tie the marking file's decisions to the code. It does not
    /// overwrite an edit made during the run, and only warns if the file cannot be written.
    void saveFingerprints() {
        try {
            if (m_session.hasUnsavedFingerprints() && !m_markingPath.isEmpty() &&
                readWholeFile(m_markingPath) == m_markingOnDisk) {
                writeMarking(m_markingPath, marking());
            }
        } catch (const std::runtime_error& error) {
            printError("Warning: " + messageOf(error) +
                       " Playbench cannot warn you if the code changes after an override.");
        }
    }

    /// Grades the teams, and returns false if that was interrupted.
    bool grade() {
        m_session.grade(static_cast<unsigned>(m_threads));
        if (!awaitUnlessInterrupted(m_session.job(), "teams")) {
            m_session.stop();
        }
        m_session.poll();
        return m_session.state() == GradingSession::State::Graded;
    }

    /// Writes the gradebook file for the course site, and returns any warnings.
    QStringList writeGradebook() {
        const SiteGradebook site(m_session.match().value(), m_session.marks(),
                                 m_replaceMarks ? ExistingMarks::Replace : ExistingMarks::Keep);
        m_gradebook->write(site.csv);
        m_output.remarks << printable(site.summary);
        QStringList warnings;
        if (!site.keptWarning.isEmpty()) {
            warnings << site.keptWarning + " Add --replace-marks to write their marks too.";
        }
        if (!site.maximumWarning.isEmpty()) {
            warnings << site.maximumWarning;
        }
        return warnings;
    }

    void deliver() {
        const std::vector<Marks>& marks = m_session.marks();
        QStringList warnings = m_gradebook ? writeGradebook() : QStringList();
        if (m_feedback) {
            const FeedbackZip zip(m_session.rows(), marks, marking(), m_audience);
            m_feedback->write(zip.bytes);
            m_output.remarks << zip.summary;
            warnings << zip.warnings;
        }
        if (!m_sources.isEmpty()) {
            warnings << writeSources(m_sources, m_session.rows(), marks);
        }
        if (const QString order = uploadOrderAdvice(m_session.match(), m_session.rows());
            (m_gradebook || m_feedback) && !order.isEmpty()) {
            m_output.remarks << order;
        }
        m_results.warnings << warnings;
        m_output.deliver(m_results.text(), m_results.json(),
                         [&](OutputFile& file) { writeMarksCsv(file, marks, marking()); });
        flushOutput();
        for (std::optional<OutputFile>* file : {&m_gradebook, &m_feedback}) {
            if (*file) {
                (*file)->commit();
            }
        }
        if (!m_reports.isEmpty()) {
            writeReports(m_reports, m_session.rows(), marks, marking(), m_audience);
        }
        for (const QString& warning : warnings) {
            printError("Warning: " + printable(warning));
        }
        if (m_output.json && !m_output.remarks.isEmpty()) {
            printError(m_output.remarks.join('\n'));
        }
    }

    QString m_path;
    QString m_exercise;
    QStringList m_libraries;
    QString m_markingPath;
    QString m_reports;
    std::uint64_t m_threads = allCores();
    Audience m_audience = Audience::Team;
    QMap<QString, std::uint64_t> m_flags;
    Confinement m_confinement = Confinement::Sandboxed;
    std::optional<Penalty> m_latePenalty;
    std::optional<Penalty> m_stylePenalty;
    QString m_studentList;
    QString m_column;
    QString m_gradebookPath;
    QString m_feedbackPath;
    QString m_sources;
    bool m_cap = false;
    bool m_replaceMarks = false;

    GradeResults m_results{GradingSession(MarkingScheme(towerNimExercise()))};
    GradingSession& m_session = m_results.session;
    QByteArray m_markingOnDisk;
    std::optional<OutputFile> m_gradebook;
    std::optional<OutputFile> m_feedback;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeGradeCommand() {
    return std::make_unique<GradeCommand>();
}

} // namespace playbench
