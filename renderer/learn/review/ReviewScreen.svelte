<script lang="ts">
  import { untrack } from 'svelte';
  import { isBadMove } from '../../../shared/grades.ts';
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { clearRefusal, showRefusal } from '../../app/refusal.svelte.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { gameScreenOf } from '../../games/index.ts';
  import RefusalMessage from '../../frame/RefusalMessage.svelte';
  import GameFrame from '../../frame/GameFrame.svelte';
  import Log from '../../play/Log.svelte';
  import { marksOf } from '../../play/advice.ts';
  import { accuracyLine } from '../../words/accuracy.ts';
  import BadMoves from './BadMoves.svelte';
  import { fetchMoveNames } from './move-names.svelte.ts';
  import MoveList from './MoveList.svelte';
  import Progress from './Progress.svelte';
  import Scrubber from './Scrubber.svelte';
  import Summary from './Summary.svelte';
  import Verdict from './Verdict.svelte';

  const PAGES = ['summary', 'moves'] as const;

  const { review }: { review: ReviewSnapshot } = $props();

  // The summary gives no better move away, so that they can all be looked for first.
  let page = $state<(typeof PAGES)[number]>('summary');

  const { game, position, start, seat } = $derived(review);
  const gameScreen = $derived(gameScreenOf(game));
  const names = $derived.by(fetchMoveNames(untrack(() => review)));
  // Analysis sends the same position many times over, which should not disturb the board.
  const { view, log } = $derived.by(() => {
    void position;
    return untrack(() => review);
  });

  const hasVerdict = $derived(page === 'moves' && review.decision !== null);
  const decision = $derived.by(() => {
    void position;
    return hasVerdict ? untrack(() => review.decision) : null;
  });
  const interlude = $derived(
    page === 'moves' && !decision && gameScreen.interlude?.isDue(view) && gameScreen.interlude,
  );
  const isJudged = $derived(review.judgements.length === review.decisionCount);
  const accuracy = $derived(isJudged ? review.accuracy : null);

  function goTo(wanted: number): void {
    page = 'moves';
    void request('review-position', Math.max(0, wanted));
  }

  function findBetterMove(): void {
    if (review.judgements.some(isBadMove)) {
      void request('review-mistakes', page === 'moves' ? position : 0);
    } else {
      showRefusal(t(isJudged ? 'review.no-faults' : 'review.no-faults-yet'));
    }
  }

  $effect.pre(() => {
    if (position !== start) page = 'moves';
  });

  $effect(() => {
    const last = log.at(-1);
    clearRefusal();
    voice.announce((last && gameScreen.words.event(last.event, view)) ?? t('review.dealt'));
  });

  $effect(() => {
    if (accuracy !== null) voice.announce(accuracyLine(seat, accuracy));
  });
</script>

<GameFrame
  {game}
  subtitle={t('review.subtitle', { deal: review.deal })}
  sideWidth={interlude ? 'wide' : 'narrow'}
>
  {#snippet tools()}
    <div class="refusal"><RefusalMessage /></div>
    <button
      class="button primary small"
      aria-disabled={!review.judgements.some(isBadMove)}
      onclick={findBetterMove}
    >
      {t('better-move.title')}
    </button>
    <button
      class="button small"
      disabled={!review.canTry}
      onclick={async () => showRefusal(await request('review-try', null))}
    >
      {t('review.try')}
    </button>
  {/snippet}

  {#snippet board()}
    <gameScreen.Board
      {view}
      phase="review"
      legalMoves={[]}
      fresh={[]}
      {...marksOf(decision?.advice, gameScreen.words)}
    />
  {/snippet}

  {#snippet side()}
    <div class="pages paper">
      {#each PAGES as name (name)}
        <button aria-pressed={page === name} onclick={() => (page = name)}>
          {t(`review.${name}`)}
        </button>
      {/each}
    </div>
    {#if page === 'summary'}
      <Summary {review} {names} {goTo} />
    {:else if interlude}
      <interlude.Panel {view} legalMoves={[]} />
    {:else}
      <MoveList {review} {names} {goTo} />
      {#if decision}
        {#key position}<Verdict {game} {decision} />{/key}
      {:else}
        <Log {game} {log} {view} />
      {/if}
    {/if}
  {/snippet}

  {#snippet foot()}
    <Scrubber {review} {goTo} />
    <div class="coach">
      {#if isJudged}<BadMoves {review} {goTo} />{:else}<Progress {review} />{/if}
    </div>
  {/snippet}
</GameFrame>

<style>
  /* Two lines of it must fit in the rail. */
  .refusal {
    font-size: 0.85rem;
  }

  .pages {
    display: flex;
    flex: none;
    padding: 0.15rem;
  }

  .pages button {
    flex: 1;
    padding: 0.3rem;
    border-radius: 0.75rem;
    color: var(--ink-soft);
    font-size: 0.92rem;
    font-weight: 650;

    &[aria-pressed='true'] {
      background: var(--paper-sunk);
      box-shadow: inset 0 0 0 1px var(--edge);
      color: var(--accent);
    }
  }

  .coach {
    display: grid;
    gap: 0.2rem;
    width: calc(var(--base) * 14.4);
  }
</style>
