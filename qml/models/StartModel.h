#pragma once

#include "qml/models/ObjectList.h"
#include "qml/models/ProjectCard.h"

namespace keepsmith::qml {

// The state of StartPage.qml.
class StartModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(QUrl logo MEMBER logo CONSTANT)
    Q_PROPERTY(QVariantList recentProjects READ getRecentProjects NOTIFY recentProjectsChanged)
    Q_PROPERTY(QVariantList exampleProjects READ getExampleProjects CONSTANT)

public:
    QVariantList getRecentProjects() const { return toVariantList(recentProjects); }
    QVariantList getExampleProjects() const { return toVariantList(exampleProjects); }

    QUrl logo;
    QList<ProjectCard *> recentProjects;
    QList<ProjectCard *> exampleProjects;

signals:
    void recentProjectsChanged();

    void generateRequested();
    void newProjectRequested();
    void tutorialRequested();
    void openRequested();
};

} // namespace keepsmith::qml
