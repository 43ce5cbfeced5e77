<!-- @component The side of the table: the blind, the score and what is left to spend. -->
<script lang="ts">
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import {
    isBetweenRounds,
    type Preview,
    type View,
  } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { tempo } from '../../../app/motion.ts';
  import Papers from '../Papers.svelte';
  import { stepOf, type Showing } from '../playback.svelte.ts';
  import { dollars, short } from '../words/figures.ts';
  import { payoutLabel } from '../words/names.ts';
  import type { Bulletin } from '../words/events.ts';
  import Ante from './Ante.svelte';
  import BlindCard from './BlindCard.svelte';
  import Figure from './Figure.svelte';
  import News from './News.svelte';
  import Tally from './Tally.svelte';

  const COUNT_UP_MS = 600;

  interface Props {
    view: View;
    showing: Showing | null;
    preview: Preview | null;
    news: readonly Bulletin[];
  }

  const { view, showing, preview, news }: Props = $props();

  const score = $derived(view.total);
  const total = Tween.of(() => score, {
    duration: (from, to) => (to > from ? COUNT_UP_MS * tempo() : 0),
    easing: cubicOut,
  });
  const { run, phase } = $derived(view);
  const campaign = $derived(isBetweenRounds(phase) ? run?.campaign : null);
  const payout = $derived(phase === 'shop' ? run?.payout : null);
  /** In these two moments the blind is in the middle of the table. */
  const showsBlind = $derived(phase !== 'blind' && phase !== 'payout');
</script>

{#snippet counter(kind: 'plays' | 'discards' | 'purse' | 'ante', text: string)}
  <p class="plaque counter" data-anchor={kind}>
    <span class="label">{t(`malatro.side.counter.${kind}`)}</span>
    <span class={['count', kind]}><Figure {text} /></span>
  </p>
{/snippet}

<section aria-label={t('malatro.side.title')}>
  {#if showsBlind}<BlindCard {view} step={stepOf(showing)} />{/if}

  {#if run && campaign}
    {#if news.length > 0}
      <News {news} />
    {:else}
      <Ante {run} terms={campaign.terms} isBrief={showsBlind} />
    {/if}
    <div class="papers"><Papers {view} /></div>
  {:else if payout}
    <div class="plaque payout">
      <h2 class="label">{t('malatro.side.won-with', { total: view.total })}</h2>
      {#each payout.lines as paid, line (line)}
        <p style:--line={line}>{payoutLabel(paid)} <b>{dollars(paid.amount)}</b></p>
      {/each}
      <p class="sum" style:--line={payout.lines.length}>
        {t('malatro.side.payout')} <b>{dollars(payout.total)}</b>
      </p>
    </div>
  {:else}
    <p class="plaque score">
      <span class="label">{t('common.score')}</span>
      <span class="total"><Figure text={short(total.current, 1e9)} swells={false} /></span>
      <span class="bar">
        <span style:scale="{Math.min(1, total.current / view.target)} 1"></span>
      </span>
    </p>
    <Tally {showing} {preview} />
  {/if}

  <div class="counters">
    {@render counter('plays', String(view.playsLeft))}
    {@render counter('discards', String(view.discardsLeft))}
    {#if run}
      {const { ante } = $derived(run.blind)}
      {@render counter('purse', dollars(view.money))}
      {@render counter('ante', ante > run.antes ? String(ante) : `${ante}/${run.antes}`)}
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    grid-row: span 2;
    gap: var(--unit);
    min-height: 0;
    /* Drawn last, or a swelling figure would make all that follows it be drawn again. */
    z-index: 1;
    will-change: transform;
  }

  .score,
  .counter {
    display: grid;
    padding: calc(var(--unit) * 0.6) calc(var(--unit) * 1.2);
    text-align: center;
  }

  .total {
    --room: 30;
    height: calc(var(--type-unit) * 7.4);
    font-size: calc(var(--type-unit) * 6.8);
    line-height: 1.05;
  }

  .bar {
    display: grid;
    height: calc(var(--unit) * 1.3);
    margin-bottom: calc(var(--unit) * 0.4);
    overflow: clip;
    border-radius: var(--unit);
    background: #42245a;
  }

  .bar span {
    background: linear-gradient(90deg, #e89a2c, var(--brass-bright));
    transform-origin: left;
  }

  .papers {
    display: grid;
    grid-template-columns: auto auto;
    gap: var(--unit);
  }

  .counters {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--unit);
  }

  .counter {
    padding-inline: 0;
  }

  .count {
    --room: 14;
    font-size: calc(var(--type-unit) * 4.6);
    line-height: 1.05;
  }

  .plays {
    color: #86c2ff;
  }

  .discards {
    color: #ff97a3;
  }

  .purse {
    color: var(--money);
  }

  .payout {
    display: grid;
    flex: 1 0 auto;
    gap: 0.25em;
    align-content: space-evenly;
    padding: 0.6em 0.8em;
  }

  .payout p {
    display: flex;
    justify-content: space-between;
    animation: arrive var(--steady) var(--ease) calc(var(--line) * var(--quick)) backwards;
  }

  .payout b {
    color: var(--money);
  }

  .sum {
    padding-top: 0.3em;
    border-top: 1px solid var(--plum-edge);
    font: 700 1.25em var(--display-font);
  }
</style>
