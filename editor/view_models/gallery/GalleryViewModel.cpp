#include "editor/view_models/gallery/GalleryViewModel.h"

#include "generators/host/GeneratorInvocation.h"

namespace keepsmith::editor {

namespace {

constexpr int cardCount = 24;
constexpr int formDelayMilliseconds = 40;
constexpr int idleDelayMilliseconds = 2000;

} // namespace

GalleryViewModel::GalleryViewModel(Workspace &workspace, GeneratorViewModel &generator,
                                   std::function<ViewState()> getViewState)
    : m_workspace(workspace)
    , m_generator(generator)
    , m_getViewState(std::move(getViewState))
    , m_firstSeed(generators::makeRandomSeed())
{
    createCards();
    createMetricRanges();

    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &GalleryViewModel::refreshCards);
    connect(&m_progressTimer, &QTimer::timeout, this, &GalleryViewModel::updateProgress);
    connect(&generator, &GeneratorViewModel::planChanged, this,
            &GalleryViewModel::handlePlanChange);
    connect(&workspace, &Workspace::changed, this, &GalleryViewModel::handleEdit);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (m_isOutdated)
            scheduleIdleRefresh();
    });
    connect(&workspace, &Workspace::committed, this, [this] {
        handleEdit();
        const QList<GeneratorRun> &runs = m_workspace.getDocument().getLevel().runs;
        m_model.setProperty("appliedSeed",
                            runs.isEmpty() ? QString() : QString::number(runs.last().seed));
    });
    connect(&m_model, &qml::GalleryModel::isSearchEnabledChanged, this,
            &GalleryViewModel::handlePlanChange);
    connect(&m_model, &qml::GalleryModel::visibleCardCountChanged, this, [this] {
        if (m_isPartial && !m_isOutdated && m_model.visibleCardCount > m_filledCount)
            scheduleRefresh();
    });
    connect(&m_model, &qml::GalleryModel::nextPageRequested, this, [this] {
        m_firstSeed = std::max(m_firstSeed + 1, m_nextSeed);
        m_fillsOnlyVisibleCards = false;
        invalidateCards();
        refreshCards();
    });
    connect(&m_model, &qml::GalleryModel::stopRequested, this, [this] {
        m_searchJobs.cancelAll();
        finishPage(Error{tr("Stopped.")});
    });
}

void GalleryViewModel::setActive(bool isActive)
{
    m_isActive = isActive;
    if (isActive)
        return scheduleRefresh();
    m_refreshTimer.stop();
    m_searchJobs.cancelAll();
    previewCard(nullptr);
}

void GalleryViewModel::createCards()
{
    for (int i = 0; i < cardCount; ++i) {
        auto *card = m_model.cards.emplace_back(new qml::SeedCard(&m_model));
        connect(card, &qml::SeedCard::activeChanged, this, [=, this](bool isCardActive) {
            if (isCardActive || m_activeCard == card)
                previewCard(isCardActive ? card : nullptr);
            if (isCardActive)
                completePage();
        });
        connect(card, &qml::SeedCard::clicked, this, [=, this] {
            if (!card->isStale)
                m_generator.applySeed(card->seed.toUInt());
        });
    }
}

void GalleryViewModel::createMetricRanges()
{
    for (const MetricKind kind : allMetrics) {
        auto *range = m_model.metricRanges.emplace_back(new qml::MetricRangeField(&m_model));
        range->label = LevelMetrics::getLabel(kind);
        connect(range, &qml::MetricRangeField::changed, this, &GalleryViewModel::handlePlanChange);
    }
}

generators::SeedSearch GalleryViewModel::createSearch() const
{
    QList<MetricRange> ranges;
    for (const MetricKind kind : allMetrics) {
        const qml::MetricRangeField &field = *m_model.metricRanges[int(kind)];
        if (m_model.isSearchEnabled
            && !(field.minimumText.isEmpty() && field.maximumText.isEmpty()))
            ranges.append({kind, field.minimumText.toInt(),
                           field.maximumText.isEmpty() ? INT_MAX : field.maximumText.toInt()});
    }
    return generators::SeedSearch::makeStartingAt(m_firstSeed, ranges, cardCount);
}

void GalleryViewModel::invalidateCards()
{
    m_isOutdated = true;
    for (qml::SeedCard *card : std::as_const(m_model.cards))
        card->setProperty("isStale", true);
    previewCard(m_activeCard);
}

// Clears the stale flags after a change that did not affect the generated results.
void GalleryViewModel::revalidateCards()
{
    if (m_isOutdated)
        return;
    for (qml::SeedCard *card : m_model.cards.first(m_filledCount))
        card->setProperty("isStale", false);
    previewCard(m_activeCard);
}

void GalleryViewModel::handlePlanChange()
{
    invalidateCards();
    scheduleRefresh();
}

void GalleryViewModel::handleEdit()
{
    previewCard(nullptr);
    invalidateCards();
    m_searchJobs.cancelAll();
    scheduleIdleRefresh();
}

void GalleryViewModel::completePage()
{
    if (m_isOutdated || m_isPartial)
        scheduleRefresh();
    m_fillsOnlyVisibleCards = false;
}

// A pending refresh is not restarted, so that dragging a slider cannot postpone it indefinitely.
void GalleryViewModel::scheduleRefresh()
{
    m_fillsOnlyVisibleCards = false;
    if (m_isActive
        && !(m_refreshTimer.isActive() && m_refreshTimer.interval() == formDelayMilliseconds))
        m_refreshTimer.start(formDelayMilliseconds);
}

// The idle delay does not apply while the gallery is in use, or after switching levels.
void GalleryViewModel::scheduleIdleRefresh()
{
    const Document &document = m_workspace.getDocument();
    if (m_getViewState().hasPointerOrFocus
        || m_sourceLevel != std::pair(&document, document.getLevel().id))
        return scheduleRefresh();
    m_fillsOnlyVisibleCards = true;
    if (m_isActive)
        m_refreshTimer.start(idleDelayMilliseconds);
}

void GalleryViewModel::refreshCards()
{
    if (m_workspace.getProjectCount() == 0)
        return;
    const Document &document = m_workspace.getDocument();
    if (document.isInGesture())
        return m_refreshTimer.start(idleDelayMilliseconds);
    m_isOutdated = false;
    m_sourceLevel = {&document, document.getLevel().id};
    m_searchJobs.cancelAll();
    // Runs `callback` on the GUI thread, unless the search has been canceled by then.
    const auto postToGuiThread = [this,
                                  stopToken = m_searchJobs.getStopToken()](const auto &callback) {
        QMetaObject::invokeMethod(
            this,
            [=, this] {
                if (!stopToken.stop_requested())
                    callback();
            },
            Qt::QueuedConnection);
    };
    const int cardLimit =
        m_fillsOnlyVisibleCards ? std::clamp(m_model.visibleCardCount, 1, cardCount) : cardCount;
    const auto runJob = [=, this, plan = m_generator.createPlan(),
                         project = document.getCommittedState().project,
                         levelId = document.getLevel().id, seeds = createSearch(),
                         oldPage = m_isFinished ? m_page : nullptr, isOldPagePartial = m_isPartial,
                         oldCardCount = m_filledCount, nextSeed = m_nextSeed,
                         thumbnailSize = qRound(192 * m_getViewState().devicePixelRatio)](
                            Progress &progress) -> Status {
        if (progress.isCancelled())
            return {};
        const Result<generators::GenerationBatch> batch =
            plan ? generators::GenerationBatch::prepare(*plan, project, levelId) : plan.error();
        generators::SeedSearch remainingSeeds = seeds;
        remainingSeeds.requestedCount = cardLimit;
        if (batch && oldPage && oldPage->seeds == seeds && batch->isEquivalentTo(oldPage->batch)) {
            postToGuiThread([this] { revalidateCards(); });
            if (!isOldPagePartial || oldCardCount >= cardLimit)
                return {};
            remainingSeeds.firstSeed = nextSeed;
            remainingSeeds.requestedCount -= oldCardCount;
            postToGuiThread([this] { resumePage(); });
        } else {
            postToGuiThread(
                [=, this] { beginPage(batch ? std::make_shared<Page>(*batch, seeds) : nullptr); });
        }

        const auto reportResult = [&](const CardContent &result) {
            postToGuiThread([=, this] { fillNextCard(result); });
        };
        Result<qint64> triedCount =
            batch ? generateCards(*batch, remainingSeeds, thumbnailSize, reportResult, progress)
                  : batch.error();
        if (triedCount)
            *triedCount += remainingSeeds.firstSeed - seeds.firstSeed;
        postToGuiThread([=, this] {
            finishPage(triedCount,
                       triedCount && cardLimit < cardCount && m_filledCount == cardLimit);
        });
        return {};
    };
    m_searchJobs.start(runJob,
                       [this, stopToken = m_searchJobs.getStopToken()](const Status &status) {
                           if (status || stopToken.stop_requested())
                               return;
                           beginPage(nullptr);
                           finishPage(status.error());
                       });
}

void GalleryViewModel::beginPage(const std::shared_ptr<const Page> &page)
{
    m_page = page;
    m_filledCount = 0;
    resumePage();
    m_model.setProperty("message", QString());
    for (qml::SeedCard *card : std::as_const(m_model.cards))
        card->setProperty("isStale", true);
}

void GalleryViewModel::resumePage()
{
    m_isFinished = m_isPartial = false;
    m_progressTimer.start(400);
}

void GalleryViewModel::fillNextCard(const CardContent &result)
{
    qml::SeedCard &card = *m_model.cards[m_filledCount++];
    card.seed = QString::number(result.seed);
    card.thumbnail = result.thumbnail;
    card.backgroundColor = result.backgroundColor;
    card.metricsSummary = result.metricsSummary;
    card.metricsDescription = result.metricsDescription;
    card.error = result.error;
    card.isStale = m_isOutdated;
    emit card.changed();
    m_nextSeed = result.seed + 1;
    if (&card == m_activeCard)
        previewCard(&card);
}

void GalleryViewModel::finishPage(const Result<qint64> &triedCount, bool isPartial)
{
    m_progressTimer.stop();
    m_isFinished = true;
    m_isPartial = isPartial;
    if (isPartial && !m_fillsOnlyVisibleCards)
        scheduleRefresh();
    clearUnfilledCards();
    const bool hasMetricRanges = m_page && !m_page->seeds.ranges.isEmpty();
    if (triedCount)
        m_nextSeed = m_page->seeds.firstSeed + quint32(*triedCount);
    m_model.isBusy = false;
    m_model.status =
        !triedCount ? QString()
        : hasMetricRanges
            ? tr("%1 of %n seed(s) match.", nullptr, int(*triedCount)).arg(m_filledCount)
            : tr("Point to preview, and click to use.");
    const QList<qml::SeedCard *> filledCards = m_model.cards.first(m_filledCount);
    if (!std::ranges::all_of(filledCards, &QString::isNull, &qml::SeedCard::metricsSummary))
        m_model.message.clear();
    else if (!filledCards.isEmpty())
        m_model.message = filledCards.first()->error;
    else
        m_model.message =
            triedCount ? tr("No seed has met these bounds. Widen them, or try the next seeds.")
                       : triedCount.error().message;
    emit m_model.statusChanged();
}

void GalleryViewModel::clearUnfilledCards()
{
    for (qml::SeedCard *card : m_model.cards.mid(m_filledCount))
        card->setProperty("seed", QString());
}

void GalleryViewModel::updateProgress()
{
    const Progress *progress = m_searchJobs.getCurrentProgress();
    m_model.isBusy = progress != nullptr;
    clearUnfilledCards();
    if (!progress)
        m_progressTimer.stop();
    else if (m_page && !m_page->seeds.ranges.isEmpty())
        m_model.status = tr("%1 found; %2% of the seeds tried…")
                             .arg(m_filledCount)
                             .arg(std::max(0, progress->getPercent()));
    else
        m_model.status = tr("%1 of %2…").arg(m_filledCount).arg(cardCount);
    emit m_model.statusChanged();
}

// Regenerates the level, because the large levels of a whole page might not fit in memory.
void GalleryViewModel::previewCard(const qml::SeedCard *card)
{
    m_previewJobs.cancelAll();
    const bool hadPreview = std::exchange(m_activeCard, card) != nullptr;
    if (!card || !m_page || card->isStale) {
        if (hadPreview)
            emit previewChanged(nullptr);
        return;
    }
    const QString caption = tr("Seed %1: %2").arg(card->seed, card->metricsDescription);
    const auto runJob = [page = m_page, seed = card->seed.toUInt(),
                         caption](Progress &progress) -> SharedPreview {
        const Result<Project> project = progress.isCancelled()
                                            ? Progress::cancellation()
                                            : page->batch.generate(seed, progress);
        if (!project)
            return nullptr;
        return std::make_shared<Preview>(
            *project, Scene(*project, *project->findLevel(page->batch.getLevelId()), &progress),
            caption, page->batch.getPlan().isNewLayout());
    };
    m_previewJobs.start(runJob, [this, stopToken = m_previewJobs.getStopToken()](
                                    const Result<SharedPreview> &preview) {
        if (stopToken.stop_requested())
            return;
        emit previewChanged(preview ? *preview : nullptr);
        if (!preview)
            m_model.setProperty("status", preview.error().message);
    });
}

} // namespace keepsmith::editor
