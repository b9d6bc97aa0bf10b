#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/grading/GradeResults.h"
#include "app/commands/nim/NimOptions.h"
#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/grading/export/FeedbackZip.h"
#include "models/engine/grading/export/MarksCsv.h"
#include "models/engine/grading/export/TeamFiles.h"
#include "models/engine/grading/intake/Rows.h"
#include "models/engine/grading/marks/Grader.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

#include <QDir>

#include <iostream>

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
                        "Parameters, points, thresholds and decisions; made if it is missing",
                        m_markingPath),
             {"--late-penalty", Option::Kind::Value, "N|N%",
              "Take these points, or this share of its points, from each late team",
              [this](const std::string& text) {
                  m_latePenalty = LatePenalty::parse(qString(text));
              }},
             pathOption("--class-list", "FILE",
                        "The gradebook exported from Canvas, or Moodle's grading worksheet",
                        m_classList),
             textOption("--column", "NAME", "The assignment in the class list, if it has several",
                        m_column),
             pathOption("--gradebook", "FILE", "Write the file to import into that site",
                        m_gradebookPath),
             switchOption("--cap", "In that file, lower each mark to Moodle's maximum", m_cap),
             pathOption("--feedback", "FILE",
                        "Write the reports as a zip for the site's bulk upload", m_feedbackPath),
             pathOption("--sources", "DIR",
                        "Write each team's counted files here, for JPlag or MOSS", m_sources),
             pathOption("--reports", "DIR", "Write an HTML report for each team here", m_reports),
             {"--reveal", Option::Kind::Switch, "",
              "Put the parameters and the seed in the reports",
              [this](const std::string&) { m_audience = Audience::Revealed; }},
             threadsOption("Teams to grade at once", m_threads),
             jsonOption(m_output.json),
             csvOption("a row for each team", m_output.csvPath)});
        return all;
    }

    void run() override {
        if (m_path.empty()) {
            throw InputError("Name what to grade, as in 'playbench grade submissions.zip'.");
        }
        readClassList();
        readClass();
        loadMarking();
        arrangeRows();
        openOutputs();
        saveParameters();
        if (const QStringList lines = m_results.announcement(); !lines.isEmpty()) {
            std::cerr << printable(lines.join('\n')).toStdString() << "\n\n";
        }
        const bool finished = grade();
        saveStamps();
        if (!finished) {
            const QStringList left = m_results.notGraded();
            const bool wantedFiles =
                !(m_reports + m_sources + m_gradebookPath + m_feedbackPath).empty();
            m_output.deliverPart(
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
    bool isTowerNim() const { return m_marking.exercise->argument() == firstExerciseName; }

    void readClassList() {
        if (m_classList.empty() && !(m_gradebookPath + m_column).empty()) {
            throw InputError("--gradebook and --column need --class-list: the gradebook exported "
                             "from Canvas, or Moodle's grading worksheet.");
        }
        if (m_cap && m_gradebookPath.empty()) {
            throw InputError("--cap changes only the file of --gradebook. Give that too.");
        }
        if (!m_classList.empty()) {
            m_list = std::make_shared<ClassList>(qString(m_classList));
        }
        if (!(m_gradebookPath + m_column).empty()) {
            m_list->chooseColumn(qString(m_column));
        }
    }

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
        m_results.warnings = read.warnings;
        m_results.passedOver = m_download.passedOver;
    }

    void loadMarking() {
        if (const QString path = qString(m_markingPath); QFileInfo::exists(path)) {
            m_marking = readMarking(path, m_marking.exercise);
        }
        for (const Exercise::Parameter& parameter : towerNimExercise()->parameters) {
            if (!isTowerNim() && m_flags.remove(parameter.key) > 0) {
                m_results.warnings
                    << parameter.flag() + " is only for Tower Nim, and was not used.";
            }
        }
        m_marking.settings.parameters.insert(m_flags);
        m_marking.settings.confinement = m_confinement;
        m_marking.latePenalty = m_latePenalty.value_or(m_marking.latePenalty);
        // A file that has never told one download from another is not rewritten only to begin.
        const bool keepsTrack = !m_marking.seen.fingerprints.isEmpty();
        m_hasNews = m_marking.seen.note(m_download.people) && keepsTrack;
    }

    void arrangeRows() {
        m_results.rows = groupIntoRows(m_download.people, m_marking);
        m_results.warnings << strayTeamWarnings(m_marking, m_results.rows);
        if (m_list) {
            m_results.warnings
                << m_results.match.emplace(m_list, m_results.rows, m_marking).warnings();
        }
        if (isTowerNim()) {
            const auto& baselines =
                m_results.baselines.emplace(TowerNimSettings(m_marking.settings));
            m_results.warnings = baselines.warnings + m_results.warnings;
        }
    }

    void openOutputs() {
        const QList<FileRole> inputs =
            inputsOf({m_marking.exercise->folder, m_libraries}) +
            QList<FileRole>{{qString(m_path), "the download", m_download.passedOver},
                            {qString(m_markingPath), "the marking file"},
                            {qString(m_classList), "the class list"}};
        const QList<FileRole> outputs =
            reportFiles(qString(m_reports), m_results.rows) +
            sourceFiles(qString(m_sources), m_results.rows) +
            QList<FileRole>{{qString(m_gradebookPath), "the file for the site"},
                            {qString(m_feedbackPath), "the feedback", {}, true}};
        refuseOverwriting(outputs, inputs);
        m_output.open(inputs + outputs);
        for (const auto& [path, file] :
             {std::pair{m_gradebookPath, &m_gradebook}, {m_feedbackPath, &m_feedback}}) {
            if (!path.empty()) {
                catchInterrupts();
                file->emplace(qString(path));
            }
        }
        for (const std::string& folder : {m_reports, m_sources}) {
            if (!folder.empty() && !QDir().mkpath(qString(folder))) {
                throw std::runtime_error("Cannot make the folder '" + folder + "'.");
            }
        }
    }

    void saveParameters() {
        const QString path = qString(m_markingPath);
        const bool exists = QFileInfo::exists(path);
        if (!path.isEmpty() && (!exists || !m_flags.empty() || m_latePenalty)) {
            writeMarking(path, m_marking);
            m_hasNews = false;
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
            if ((stampDecisions(m_marking, m_results.marks) || m_hasNews) && !path.isEmpty() &&
                readWholeFile(path) == m_markingOnDisk) {
                writeMarking(path, m_marking);
            }
        } catch (const std::runtime_error& error) {
            std::cerr << "Warning: " << error.what()
                      << " Playbench cannot warn you if the code changes after an override.\n";
        }
    }

    /// Returns whether every team was graded.
    bool grade() {
        const auto job =
            startGrading(std::make_shared<const std::vector<Submission>>(m_results.rows), m_marking,
                         static_cast<unsigned>(m_threads));
        const bool finished = awaitUnlessInterrupted(*job, "teams");
        m_results.marks = markTeams(m_results.rows, job->snapshot(), m_marking, m_results.match);
        return finished;
    }

    void deliver() {
        const std::vector<Marks>& marks = m_results.marks;
        QStringList warnings;
        if (m_gradebook) {
            const SiteGradebook site(m_results.match.value(), marks, m_cap);
            m_gradebook->write(site.csv);
            m_output.remarks << site.summary;
            if (!site.warning.isEmpty()) {
                warnings << site.warning + " Add --cap to write the maximum for them.";
            }
        }
        if (m_feedback) {
            const FeedbackZip zip(m_results.rows, marks, m_marking, m_audience);
            m_feedback->write(zip.bytes.toStdString());
            m_output.remarks << zip.summary;
            warnings << zip.warnings;
        }
        if (!m_sources.empty()) {
            warnings << writeSources(qString(m_sources), m_results.rows, marks);
        }
        m_results.warnings << warnings;
        m_output.deliver(m_results.text(), m_results.json(),
                         [&](OutputFile& file) { writeMarksCsv(file, marks, m_marking); });
        flushOutput();
        for (std::optional<OutputFile>* file : {&m_gradebook, &m_feedback}) {
            if (*file) {
                (*file)->commit();
            }
        }
        if (!m_reports.empty()) {
            writeReports(qString(m_reports), m_results.rows, marks, m_marking, m_audience);
        }
        for (const QString& warning : warnings) {
            std::cerr << "Warning: " << printable(warning).toStdString() << '\n';
        }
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
    std::optional<LatePenalty> m_latePenalty;
    std::string m_classList;
    std::string m_column;
    std::string m_gradebookPath;
    std::string m_feedbackPath;
    std::string m_sources;
    bool m_cap = false;

    GradeResults m_results{MarkingScheme(towerNimExercise())};
    MarkingScheme& m_marking = m_results.marking;
    std::shared_ptr<ClassList> m_list;
    Download m_download;
    QByteArray m_markingOnDisk;
    bool m_hasNews = false; // about who handed in what, which the marking file has yet to hear
    std::optional<OutputFile> m_gradebook;
    std::optional<OutputFile> m_feedback;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeGradeCommand() {
    return std::make_unique<GradeCommand>();
}

} // namespace playbench
