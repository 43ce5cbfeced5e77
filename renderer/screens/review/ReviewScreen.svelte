<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { clearRefusal, showRefusal } from '../../app/refusal.svelte.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { roomOf } from '../../games/index.ts';
  import RefusalMessage from '../RefusalMessage.svelte';
  import RoomFrame from '../RoomFrame.svelte';
  import Log from '../table/Log.svelte';
  import Analysis from './Analysis.svelte';
  import Scrubber from './Scrubber.svelte';
  import Verdict from './Verdict.svelte';

  const { review }: { review: ReviewSnapshot } = $props();

  const room = $derived(roomOf(review.game));
  const position = $derived(review.position);
  // Analysis sends the same position many times over, which should not disturb the board.
  const { view, log } = $derived.by(() => {
    void position;
    return untrack(() => review);
  });

  const interlude = $derived(!review.decision && room.interlude?.isDue(view) && room.interlude);

  const goTo = (wanted: number) => request('review-position', Math.max(0, wanted));

  $effect(() => {
    const last = log.at(-1);
    clearRefusal();
    voice.announce((last && room.words.event(last.event, view)) ?? t('review.dealt'));
  });
</script>

<RoomFrame
  game={review.game}
  subtitle={t('review.subtitle', { deal: review.deal })}
  sideWidth={interlude ? 'wide' : 'narrow'}
>
  {#snippet tools()}
    <RefusalMessage />
    <button
      class="button primary small"
      disabled={!review.canTry}
      onclick={async () => showRefusal(await request('review-try', null))}
    >
      {t('review.try')}
    </button>
  {/snippet}

  {#snippet board()}
    <room.Board
      {view}
      phase="review"
      legalMoves={[]}
      fresh={[]}
      hinted={review.decision?.advice.choices[0]?.move ?? null}
    />
  {/snippet}

  {#snippet side()}
    <Analysis {review} {goTo} />
    {#if review.decision}
      <Verdict {review} decision={review.decision} />
    {:else if interlude}
      <interlude.Panel {view} legalMoves={[]} />
    {:else}
      <Log game={review.game} {log} {view} />
    {/if}
  {/snippet}

  {#snippet foot()}
    <Scrubber {review} {goTo} />
  {/snippet}
</RoomFrame>
