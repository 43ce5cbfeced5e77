<!-- @component A character's word on what everyone has just seen, in a bubble by its face. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Reaction } from '../../shared/characters.ts';
  import type { Snapshot } from '../../shared/table.ts';
  import { say, t } from '../../shared/words/index.ts';
  import { phrase, type Phrase } from '../../shared/words/messages.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { gameScreenOf } from '../games/index.ts';
  import { namedAt } from '../words/seats.ts';

  const SHOWN_MS = 2600;
  /** After a remark, so many lines of the log pass in silence. */
  const QUIET_LINES = 14;

  /** The snapshot that brought the latest change. */
  const { news }: { news: Snapshot } = $props();

  let remark = $state.raw<{ seat: number; words: Phrase } | null>(null);
  let spokenAt = -Infinity;

  function reactionsTo({ game, seats, fresh, winners }: Snapshot): Reaction[] {
    if (fresh.length === 0) return [];
    if (winners.length === 0) {
      return fresh.flatMap((event) => gameScreenOf(game).reactions?.(event, seats.length) ?? []);
    }
    const losers = [...seats.keys()].filter((seat) => !winners.includes(seat));
    return [
      ...winners.map((seat): Reaction => ({ seat, mood: 'won', isRare: true })),
      ...losers.map((seat): Reaction => ({ seat, mood: 'lost', isRare: true })),
    ];
  }

  function react(table: Snapshot): void {
    const line = table.log.at(-1)?.number ?? 0;
    for (const { seat, mood, isRare } of reactionsTo(table)) {
      const speaker = namedAt(seat);
      if (speaker?.kind !== 'computer' || !speaker.character) continue;
      if (!isRare && Math.abs(line - spokenAt) < QUIET_LINES) return;
      spokenAt = line;
      remark = { seat, words: phrase(`remark.${speaker.character}.${mood}`) };
      const text = say(remark.words);
      return voice.announce(t('remark.aloud', { name: t(`character.${speaker.character}`), text }));
    }
  }

  $effect(() => {
    const table = news;
    untrack(() => react(table));
  });

  $effect(() => {
    if (!remark) return;
    const timer = setTimeout(() => (remark = null), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#key remark}
  {#if remark}
    <p class="remark" aria-hidden="true" style:position-anchor="--face-{remark.seat}">
      {say(remark.words)}
    </p>
  {/if}
{/key}

<style>
  p {
    position: fixed;
    z-index: 40;
    width: max-content;
    max-width: 14rem;
    margin-bottom: 0.3rem;
    padding: 0.2rem 0.7rem;
    border: 2px solid #8a6420;
    border-radius: 0.9rem 0.9rem 0.9rem 0.1rem;
    background: #fffaeb;
    color: #2b1d10;
    font-weight: 650;
    line-height: 1.2;
    pointer-events: none;
    animation: arrive var(--steady) var(--ease);
    position-area: top span-right;
    position-try-fallbacks: flip-inline;
  }
</style>
