<script lang="ts">
  import { isCard } from '../../../shared/cards.ts';
  import { seatOfTurn } from '../../../shared/games/mickey-mantle/turns.ts';
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { cardLabel } from '../../words/cards.ts';
  import Face from '../../ui/Face.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { seatName } from './words/table.ts';

  interface Props {
    seat: number;
    view: View;
    /** Sets the name on a line of its own, for a narrow place. */
    isStacked?: boolean;
  }

  const { seat, view, isStacked = false }: Props = $props();

  const name = $derived(seatName(seat, view));
  const isActive = $derived(view.toAct === seat && view.winner === null);
  const passes = $derived(view.passesLeft[seat] ?? 0);
  // A card stays until the seat's next turn. A skip or a pass goes as soon as anyone has moved again.
  const turn = $derived(view.history.findLastIndex((_, one) => seatOfTurn(one, view) === seat));
  const lastMove = $derived(isActive ? undefined : view.history[turn]);
</script>

<p class={{ active: isActive, stacked: isStacked }}>
  <span class="line who">
    {#if isActive}<span class="pointer">
        <span class="for-readers">{t('common.to-play')}</span>
      </span>{/if}
    <Face {seat} />
    <strong title={name}>{name}</strong>
    {#if view.house.passes > 0 && seat !== view.seat}
      <span
        class="passes"
        role="img"
        aria-label={t('mickey-mantle.passes-left', { passes })}
        title={t('mickey-mantle.passes-left', { passes })}
      >
        {#each { length: view.house.passes }, place}<i class={{ spent: place >= passes }}
          ></i>{/each}
      </span>
    {/if}
  </span>
  <span class="line">
    {t('card.count', { count: view.counts[seat] ?? 0 })}
    {#if isCard(lastMove)}
      {#if seat !== view.seat}
        <span class="last">
          <span class="for-readers">{t('mickey-mantle.last-played')}</span><Sentence
            text={cardLabel(lastMove)}
          />
        </span>
      {/if}
    {:else if lastMove && turn === view.history.length - 1}
      <span class="last">
        {t(lastMove === 'pass' ? 'mickey-mantle.passed' : 'mickey-mantle.skipped')}
      </span>
    {/if}
  </span>
</p>

<style>
  p,
  .line {
    display: flex;
    gap: 0.5em;
    align-items: center;
    max-width: 100%;
  }

  p {
    position: relative;
    justify-self: center;
    padding: 0.1em 0.8em;
    border: 1px solid #b08d45;
    border-radius: 1em;
    background: #0a2a1c;
    white-space: nowrap;
  }

  .stacked {
    flex-direction: column;
    gap: 0;
    width: min(100%, 13em);
    padding: 0.15em 0.4em;
    border-radius: 0.7em;
    font-size: calc(min(0.88 * var(--base), 2.7cqh, 1.65cqw) * var(--text-scale));
    line-height: 1.25;
  }

  .who {
    gap: 0.35em;
    min-width: 0;
  }

  /* A face adds nothing to the height of its line. */
  .who > :global(.portrait) {
    margin-block: -0.1em;
    font-size: 1.3em;
  }

  strong {
    overflow: hidden;
    font: 700 1.1em var(--display-font);
    text-overflow: ellipsis;
  }

  .active {
    background: var(--brass);
    box-shadow: 0 0 1em rgb(247 220 150 / 0.55);
    color: var(--brass-ink);
  }

  .pointer {
    flex: none;
    width: 0.65em;
    height: 0.75em;
    background: currentcolor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }

  .passes {
    display: flex;
    gap: 0.12em;
  }

  i {
    width: 0.5em;
    height: 0.5em;
    border: 1px solid;
    border-radius: 50%;
  }

  i:not(.spent) {
    background: currentcolor;
  }

  .last {
    padding-left: 0.5em;
    border-left: 1px solid;
  }
</style>
