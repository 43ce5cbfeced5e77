<script lang="ts">
  import type { View } from '../../../shared/games/malatro/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import Rich from '../../ui/Rich.svelte';
  import { figure } from '../../words/common.ts';

  const { view }: { view: View } = $props();

  const { run, total, target } = $derived(view);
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

<dl>
  {#each figures as [name, value] (name)}
    <div>
      <dt>{name}</dt>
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
    font: 750 min(2.4rem, 5vh) / 1.1 var(--display-font);
  }

  dl div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding-block: 0.1rem;
    border-top: 1px solid var(--rule);
  }

  dd {
    font-weight: 700;
  }
</style>
