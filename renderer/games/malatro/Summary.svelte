<script lang="ts">
  import type { View } from '../../../shared/games/malatro/types.ts';
  import { listed, t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import Rich from '../../ui/Rich.svelte';
  import { figure } from '../../words/common.ts';
  import Piece from './art/Piece.svelte';

  const { view }: { view: View } = $props();

  const { run, jokers, total, target } = $derived(view);
  const figures = $derived([
    [t('figure.best-play'), figure(view.bestPlay)],
    ...(run
      ? [
          [t('malatro.summary.points'), figure(view.points)],
          [t('malatro.summary.blinds'), figure(view.roundsWon)],
          [
            t('malatro.side.counter.ante'),
            t('malatro.summary.ante-of', { ante: run.blind.ante, antes: run.antes }),
          ],
        ]
      : [
          [t('malatro.summary.plays'), figure(view.playsLeft)],
          [t('malatro.summary.discards'), figure(view.discardsLeft)],
        ]),
  ]);
</script>

<p class="total">
  {#if view.phase === 'shop'}
    {t('malatro.summary.in-shop')}
  {:else}
    <Rich
      words={phrase(run ? 'malatro.summary.blind' : 'malatro.summary.round', {
        total,
        target,
        blind: run?.blind.name ?? '',
      })}
    />
  {/if}
</p>

{#if jokers.length > 0}
  <div
    class="jokers"
    role="img"
    aria-label={t('malatro.summary.jokers', { jokers: listed(jokers.map(({ name }) => name)) })}
  >
    {#each jokers as joker (joker.id)}<Piece piece={joker} named />{/each}
  </div>
{/if}

<dl>
  {#each figures as [name, value] (name)}
    <div>
      <dt class="eyebrow">{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  .total {
    text-align: center;
  }

  .total :global(b) {
    display: block;
    color: var(--accent);
    font: 750 min(3rem, 9cqh) / 1.1 var(--display-font);
  }

  .jokers {
    --card-width: min(5.6rem, 16cqh);
    display: flex;
    gap: 0.5rem;
    justify-content: center;
  }

  dl {
    display: flex;
    justify-content: space-around;
    padding-top: 0.6rem;
    border-top: 1px solid var(--rule);
    text-align: center;
  }

  dd {
    font: 650 1.4rem var(--display-font);
  }
</style>
