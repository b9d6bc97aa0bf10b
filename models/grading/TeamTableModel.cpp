#include "models/grading/TeamTableModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

TeamTableModel::TeamTableModel(const GradebookModel* gradebook)
    : TableModel({{tr("Team")},
                  {tr("Students")},
                  {tr("Id")},
                  {tr("Note")},
                  {tr("Win rate"), Qt::AlignRight},
                  {tr("Total"), Qt::AlignRight}}),
      m_gradebook(gradebook) {
    connect(gradebook, &GradebookModel::changed, this, &TeamTableModel::refresh);
    refresh();
}

QVariant TeamTableModel::data(const QModelIndex& index, int role) const {
    if (role == needsInstructorRole && index.isValid()) {
        return row(index.row()).needsInstructor;
    }
    if (role != sortRole || !index.isValid()) {
        return TableModel::data(index, role);
    }
    const Row& entry = row(index.row());
    if (index.column() == Total) {
        return entry.total;
    }
    if (index.column() == WinRate) {
        return entry.rate;
    }
    // In a text column, students who handed in nothing sort after the teams.
    return QString((entry.student ? "1" : "0") + entry.cells[index.column()].toCaseFolded());
}

void TeamTableModel::refresh() {
    std::vector<Row> rows;
    rows.reserve(m_gradebook->submissions().size());
    for (std::size_t place = 0; place < m_gradebook->submissions().size(); ++place) {
        rows.push_back(teamRow(place));
    }
    const std::optional<StudentMatch>& match = m_gradebook->match();
    for (std::size_t student = 0; match && student < match->places().size(); ++student) {
        if (!match->places()[student].row) {
            rows.push_back(studentRow(student));
        }
    }
    if (!std::ranges::equal(rows, m_rows, {}, &Row::key, &Row::key)) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (!rows.empty()) {
        m_rows = std::move(rows);
        rowsChanged(0, m_rows.size() - 1);
    }
}

TeamTableModel::Row TeamTableModel::teamRow(std::size_t place) const {
    const Marks* marks =
        place < m_gradebook->marks().size() ? &m_gradebook->marks()[place] : nullptr;
    const Submission& team =
        marks != nullptr ? marks->submission : m_gradebook->submissions()[place];
    QStringList students = team.students;
    QStringList ids = team.userIds;
    if (const std::optional<StudentMatch>& match = m_gradebook->match()) {
        for (const std::size_t partner : match->row(place).partners) {
            students << match->list().students[partner].name;
            ids << match->list().students[partner].id;
        }
    }
    const SeenWork::News news = m_gradebook->marking().seen.newsOf(team);
    QStringList notes;
    for (const auto& [holds, note] :
         {std::pair{marks != nullptr && !marks->reviews.isEmpty(), tr("look again")},
          {marks != nullptr && !marks->partnerQuestions.isEmpty(), tr("partner?")},
          {marks != nullptr && !marks->breaches.isEmpty(), tr("style")},
          {news == SeenWork::News::New, tr("new")},
          {news == SeenWork::News::Changed, tr("changed")},
          {team.late, marks != nullptr && marks->isExcused ? tr("excused") : tr("late")}}) {
        if (holds) {
            notes << note;
        }
    }
    Row row{"team " + team.team,
            {team.team, students.join("; "), ids.join(", "), notes.join(", ")}};
    if (marks != nullptr) {
        // Teams that need a decision sort together, below every mark.
        row.rate = marks->rate.value_or(-1);
        row.total = marks->total().value_or(-1);
        row.needsInstructor = marks->needsInstructor();
        row.cells << (marks->rate ? percentText(*marks->rate) : QString())
                  << (marks->total() ? pointsText(marks->total()) : tr("decide"));
    }
    return row;
}

TeamTableModel::Row TeamTableModel::studentRow(std::size_t student) const {
    const StudentMatch& match = m_gradebook->match().value();
    const StudentList::Student& listed = match.list().students[student];
    const auto [points, isUndecided] = match.markOf(student, m_gradebook->marks());
    return {.key = "student " + listed.id,
            .cells = {listed.name.isEmpty() ? listed.id : listed.name,
                      {},
                      listed.id,
                      isUndecided ? tr("in a team?") : tr("no upload"),
                      {},
                      pointsText(points)},
            .total = points.value_or(-2),
            .student = student};
}

} // namespace playbench
