<script lang="ts">
  import { isBetweenRounds, type View } from '../../../shared/games/malatro/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import Rich from '../../ui/Rich.svelte';
  import { figure } from '../../words/common.ts';
  import { short } from './words/figures.ts';

  const { view }: { view: View } = $props();

  const { run, total, target } = $derived(view);
  const figures = $derived([
    [t('figure.best-play'), short(view.bestPlay, 1e12)],
    ...(run
      ? [
          [t('malatro.summary.points'), short(view.points, 1e12)],
          [t('malatro.summary.blinds'), figure(view.roundsWon)],
          [
            t('malatro.side.counter.ante'),
            run.blind.ante > run.antes
              ? figure(run.blind.ante)
              : t('malatro.summary.ante-of', { ante: run.blind.ante, antes: run.antes }),
          ],
        ]
      : [
          [t('malatro.summary.plays'), figure(view.playsLeft)],
          [t('malatro.summary.discards'), figure(view.discardsLeft)],
        ]),
  ]);
</script>

<p class="total">
  {#if isBetweenRounds(view.phase)}
    {t('malatro.summary.in-shop')}
  {:else}
    <Rich
      words={phrase(run ? 'malatro.summary.blind' : 'malatro.summary.round', {
        total: short(total, 1e9),
        target: short(target, 1e9),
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
