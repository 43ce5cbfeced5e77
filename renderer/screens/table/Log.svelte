<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { AnyGame, GameId } from '../../../shared/games/index.ts';
  import type { LogEntry } from '../../../shared/table.ts';
  import { t } from '../../../shared/words/index.ts';
  import { ASIDE_MS } from '../../app/motion.ts';
  import { roomOf } from '../../games/index.ts';
  import Sentence from '../../ui/Sentence.svelte';

  const { game, log, view }: { game: GameId; log: LogEntry[]; view: AnyGame['view'] } = $props();

  let list: HTMLElement | undefined;

  const linesOf = (entries: LogEntry[], seen: AnyGame['view']) =>
    entries.flatMap(({ number, event }) => {
      const [line, ...details] = roomOf(game).words.event(event, seen)?.split('\n') ?? [];
      return line ? [{ number, line, details: details.join('\n') }] : [];
    });

  let lines = $state.raw(untrack(() => linesOf(log, view)));
  let waiting: ReturnType<typeof setTimeout> | undefined;

  function catchUp(): void {
    waiting = undefined;
    lines = linesOf(log, view);
  }

  // The log follows the move. A newer one does not put it off, or it would wait out a whole burst.
  $effect(() => {
    void [log, view];
    waiting ??= setTimeout(catchUp, ASIDE_MS);
  });
  onDestroy(() => clearTimeout(waiting));

  const latest = $derived(lines.at(-1)?.number);
  $effect(() => {
    void latest;
    // The list is laid out from the bottom, so this is its end.
    if (list?.scrollTop) list.scrollTop = 0;
  });
</script>

<section class="paper" aria-label={t('table.log')}>
  <h2 class="eyebrow">{t('table.log')}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroller" tabindex="0" bind:this={list}>
    <ol>
      {#each lines as { number, line, details } (number)}
        <li>
          <Sentence text={line} />
          {#if details}<p class="details"><Sentence text={details} /></p>{/if}
        </li>
      {:else}
        <li class="caption">{t('table.log-empty')}</li>
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: max(4.2rem, 24%);
    padding-bottom: 0.4rem;
    contain: strict;
  }

  h2 {
    padding: 0.6rem 0.75rem 0.35rem;
    border-bottom: 1px solid var(--rule);
  }

  .scroller {
    display: flex;
    flex-direction: column-reverse;
    overflow-y: auto;
    outline-offset: -0.2rem;
    scrollbar-width: thin;
  }

  li {
    padding: 0.2rem 0.75rem;
    color: var(--ink-soft);
    font-size: 0.92rem;
  }

  li:last-child:not(.caption) {
    background: var(--paper-sunk);
    color: var(--ink);
    font-weight: 650;
  }

  .details {
    padding-left: 0.6rem;
    font-size: 0.82rem;
    font-weight: 400;
    line-height: 1.5;
    white-space: pre-line;
  }
</style>
