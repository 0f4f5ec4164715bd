#include "editor/panels/problems/ProblemsPanel.h"

#include "editor/widgets/Controls.h"
#include "editor/widgets/Icons.h"
#include "model/formats/tiled/import/FileRelinking.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>

namespace keepsmith::editor {

namespace {

constexpr qsizetype maxProblemRowCount = 200;

enum ProblemColumn { MessageColumn, LocationColumn, FixColumn };

} // namespace

ProblemsPanel::ProblemsPanel(Workspace &workspace)
    : m_workspace(workspace)
    , m_noteLabel(makeNoteLabel())
{
    m_problemTree->setAccessibleName(tr("Problems"));
    m_problemTree->setColumnCount(3);
    m_problemTree->setHeaderHidden(true);
    m_problemTree->setRootIsDecorated(false);
    m_problemTree->header()->setStretchLastSection(false);
    m_problemTree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_problemTree->header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    m_noteLabel->setAlignment(Qt::AlignCenter);
    m_noteLabel->setMargin(6);
    QVBoxLayout *columnLayout = makeColumnLayout(this);
    columnLayout->addWidget(m_problemTree);
    columnLayout->addWidget(m_noteLabel);

    connect(&workspace, &Workspace::problemsChanged, this, &ProblemsPanel::updateList);
    connect(m_problemTree, &QTreeWidget::itemClicked, this, &ProblemsPanel::revealProblem);
    connect(m_problemTree, &QTreeWidget::itemActivated, this, &ProblemsPanel::revealProblem);
}

void ProblemsPanel::updateList()
{
    const QList<Problem> &problems = m_workspace.getCurrentProject().validator.getProblems();
    m_problemTree->clear();
    for (const Problem &problem : problems.mid(0, maxProblemRowCount)) {
        const Level *level = m_workspace.getDocument().getProject().findLevel(problem.level);
        const QString location =
            tr("%1, cell %2, %3")
                .arg(level ? level->name : QString(), QString::number(problem.cell.x()),
                     QString::number(problem.cell.y()));
        auto *item = new QTreeWidgetItem(m_problemTree, {problem.message, location});
        item->setIcon(MessageColumn, loadIcon(problem.isWarning() ? "warning" : "error"));
        item->setToolTip(MessageColumn, escapeToolTip(problem.message));
        if (!problem.file.isEmpty())
            item->setText(LocationColumn, level ? level->name : QString());
        else if (!problem.fix)
            continue;
        auto *button = new QPushButton(problem.fix ? problem.fix->name : tr("Locate…"));
        connect(button, &QPushButton::clicked, this, [this, item, problem] {
            if (!problem.fix)
                return promptForMissingFile(QString(problem.file));
            revealProblem(item);
            m_workspace.getCurrentProject().validator.applyFix(problem);
        });
        m_problemTree->setItemWidget(item, FixColumn, button);
        item->setSizeHint(FixColumn, button->sizeHint() + QSize(8, 0));
    }
    m_problemTree->setVisible(!problems.isEmpty());
    m_noteLabel->setVisible(problems.isEmpty() || problems.size() > maxProblemRowCount);
    m_noteLabel->setText(
        problems.isEmpty()
            ? tr("No problems. Every floor can be reached, and every door opened.")
            : tr("And %n more.", nullptr, int(problems.size() - maxProblemRowCount)));
}

void ProblemsPanel::promptForMissingFile(const QString &missingPath)
{
    const QFileInfo file(missingPath);
    const QString replacementPath = QFileDialog::getOpenFileName(
        this, tr("Locate %1").arg(file.fileName()),
        QFileInfo(file.dir().exists() ? missingPath
                                      : m_workspace.getDocument().getLevel().source.file)
            .path());
    if (replacementPath.isEmpty())
        return;
    m_workspace.getDocument().applyInBackground(
        tr("Locate file"),
        [=](const DocumentState &state, Progress &) {
            return relinkMissingFile(state.project, missingPath, replacementPath);
        },
        [this](const Status &status) {
            if (!status)
                showError(this, status.error().message);
        });
}

void ProblemsPanel::revealProblem(QTreeWidgetItem *item)
{
    const Problem problem = m_workspace.getCurrentProject().validator.getProblems().at(
        m_problemTree->indexOfTopLevelItem(item));
    if (!m_workspace.getDocument().getProject().findLevel(problem.level))
        return;
    m_workspace.getDocument().setCurrentLevel(problem.level);
    emit revealRequested(problem.cell);
}

} // namespace keepsmith::editor
