#include "editor/view_models/start/StartViewModel.h"

#include "editor/files/ProjectIo.h"
#include "editor/files/RecentProjects.h"
#include "editor/rendering/LevelImage.h"

#include <QBuffer>
#include <QDir>
#include <QPointer>

namespace keepsmith::editor {

namespace {

constexpr int maxRecentCardCount = 4;

QUrl encodeDataUrl(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG", 80);
    return {"data:image/png;base64," + QString::fromLatin1(buffer.data().toBase64())};
}

} // namespace

StartViewModel::StartViewModel(const QImage &logo)
{
    m_model.logo = encodeDataUrl(logo);
    for (const ExampleProject &example : getExampleProjects())
        m_model.exampleProjects.append(
            createCard(example.title, example.description, example.path));
}

void StartViewModel::refreshCards(double devicePixelRatio)
{
    QList<qml::ProjectCard *> recentCards;
    for (const QString &path : getRecentProjects().mid(0, maxRecentCardCount)) {
        const QFileInfo file(path);
        recentCards.append(createCard(isMapFile(path) ? file.fileName() : file.completeBaseName(),
                                      QDir::toNativeSeparators(file.path()), path));
    }
    for (QObject *oldCard : std::exchange(m_model.recentProjects, recentCards))
        oldCard->deleteLater();
    emit m_model.recentProjectsChanged();
    for (qml::ProjectCard *card : m_model.exampleProjects + m_model.recentProjects) {
        if (card->thumbnail.isEmpty())
            startThumbnailJob(card, qRound(200 * devicePixelRatio));
    }
}

qml::ProjectCard *StartViewModel::createCard(const QString &title, const QString &description,
                                             const QString &path)
{
    auto *card = new qml::ProjectCard(&m_model);
    card->path = path;
    card->title = title;
    card->description = description;
    connect(card, &qml::ProjectCard::clicked, this, [this, path] { emit projectSelected(path); });
    return card;
}

void StartViewModel::startThumbnailJob(qml::ProjectCard *card, int thumbnailSize)
{
    const auto renderJob = [path = card->path, thumbnailSize](Progress &progress) {
        const Result<Project> project =
            progress.isCancelled() ? Progress::cancellation() : readProject(path, progress);
        if (!project)
            return QUrl();
        const Scene scene(*project, project->levels.first(), &progress);
        return progress.isCancelled() ? QUrl()
                                      : encodeDataUrl(renderThumbnail(scene, thumbnailSize));
    };
    m_thumbnailJobs.start(renderJob, [card = QPointer(card)](const Result<QUrl> &thumbnail) {
        if (card && thumbnail)
            card->setProperty("thumbnail", *thumbnail);
    });
}

} // namespace keepsmith::editor
