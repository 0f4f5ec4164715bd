#pragma once

#include "editor/rendering/Preview.h"
#include "editor/view_models/gallery/CardGeneration.h"
#include "editor/view_models/generator/GeneratorViewModel.h"
#include "qml/models/GalleryModel.h"

namespace keepsmith::editor {

// Runs the generator form's plan for a page of seeds, and keeps the cards current while the gallery
// is visible. An edit marks all cards stale immediately. The visible cards are regenerated when
// editing has been idle for a while, and the rest when the gallery gets the pointer or the focus.
class GalleryViewModel final : public QObject {
    Q_OBJECT

public:
    struct ViewState {
        bool hasPointerOrFocus = false;
        double devicePixelRatio = 1;
    };

    GalleryViewModel(Workspace &workspace, GeneratorViewModel &generator,
                     std::function<ViewState()> getViewState);

    qml::GalleryModel &getModel() { return m_model; }
    // An inactive gallery runs no jobs.
    void setActive(bool isActive);
    bool isActive() const { return m_isActive; }
    bool isUpToDate() const { return !m_refreshTimer.isActive() && !m_searchJobs.isBusy(); }
    // Skips the idle delay, and also generates the cards outside the viewport.
    void completePage();

signals:
    void previewChanged(const SharedPreview &preview);

private:
    // The inputs from which the cards were generated.
    struct Page {
        generators::GenerationBatch batch;
        generators::SeedSearch seeds;
    };

    void createCards();
    void createMetricRanges();
    generators::SeedSearch createSearch() const;
    void invalidateCards();
    void revalidateCards();
    void handlePlanChange();
    void handleEdit();
    void scheduleRefresh();
    void scheduleIdleRefresh();
    void refreshCards();
    void beginPage(const std::shared_ptr<const Page> &page);
    void resumePage();
    void fillNextCard(const CardContent &result);
    void finishPage(const Result<qint64> &triedCount, bool isPartial = false);
    void clearUnfilledCards();
    void updateProgress();
    void previewCard(const qml::SeedCard *card);

    Workspace &m_workspace;
    GeneratorViewModel &m_generator;
    std::function<ViewState()> m_getViewState;
    qml::GalleryModel m_model;
    QTimer m_refreshTimer;
    QTimer m_progressTimer;
    quint32 m_firstSeed;
    quint32 m_nextSeed = 0; // The first seed of the next page.
    std::shared_ptr<const Page> m_page;
    bool m_isActive = false;
    bool m_isFinished = false; // True if the search completed or the user stopped it.
    bool m_isPartial = false;  // True if the search completed with only the visible cards.
    bool m_isOutdated = false; // True if the level or the form has changed since refreshCards().
    bool m_fillsOnlyVisibleCards = false;
    std::pair<const Document *, LevelId> m_sourceLevel; // As of the last refreshCards().
    int m_filledCount = 0;
    const qml::SeedCard *m_activeCard = nullptr;
    JobQueue m_previewJobs;
    JobQueue m_searchJobs;
};

} // namespace keepsmith::editor
