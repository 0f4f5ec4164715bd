#pragma once

#include "editor/document/JobQueue.h"
#include "qml/models/StartModel.h"

#include <QImage>

namespace keepsmith::editor {

// Lists the recent and example projects, and renders their thumbnails in the background.
class StartViewModel final : public QObject {
    Q_OBJECT

public:
    explicit StartViewModel(const QImage &logo);

    qml::StartModel &getModel() { return m_model; }
    // Reloads the recent projects, and starts rendering the missing thumbnails.
    void refreshCards(double devicePixelRatio);
    void cancelThumbnails() { m_thumbnailJobs.cancelAll(); }

signals:
    void projectSelected(const QString &path);

private:
    qml::ProjectCard *createCard(const QString &title, const QString &description,
                                 const QString &path);
    void startThumbnailJob(qml::ProjectCard *card, int thumbnailSize);

    qml::StartModel m_model;
    JobQueue m_thumbnailJobs;
};

} // namespace keepsmith::editor
