<script lang="ts">
  import type { AnyGame, GameId } from '../../shared/games/index.ts';
  import type { LogEntry } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { trailing } from '../app/trailing.svelte.ts';
  import { gameScreenOf } from '../games/index.ts';
  import Sentence from '../ui/Sentence.svelte';

  const { game, log, view }: { game: GameId; log: LogEntry[]; view: AnyGame['view'] } = $props();

  let list: HTMLElement | undefined;

  const told = $derived.by(trailing(() => ({ log, view })));
  const lines = $derived(
    told.log.flatMap(({ number, event }) => {
      const [line, ...details] =
        gameScreenOf(game).words.event(event, told.view)?.split('\n') ?? [];
      return line ? [{ number, line, details: details.join('\n') }] : [];
    }),
  );
  const latest = $derived(lines.at(-1)?.number);
  $effect(() => {
    void latest;
    // The list is laid out from the bottom, so this is its end.
    if (list?.scrollTop) list.scrollTop = 0;
  });
</script>

<div class="room">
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
</div>

<style>
  /* The log takes what the other panels leave, and stays away if that is too little to read. */
  .room {
    flex: 1 1 0;
    container-type: size;
  }

  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding-bottom: 0.4rem;
    contain: strict;

    @container (height < 4.5rem) {
      display: none;
    }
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
