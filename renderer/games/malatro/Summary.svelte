<script lang="ts">
  import type { View } from '../../../shared/games/malatro/types.ts';
  import { figure, listed } from '../../words/common.ts';
  import Piece from './art/Piece.svelte';

  const { view }: { view: View } = $props();

  const { run, jokers } = $derived(view);
  const figures = $derived([
    ['Best play', figure(view.bestPlay)],
    ...(run
      ? [
          ['Points in all', figure(view.points)],
          ['Blinds beaten', figure(view.roundsWon)],
          ['Ante', `${run.blind.ante} of ${run.antes}`],
        ]
      : [
          ['Plays left', figure(view.playsLeft)],
          ['Discards left', figure(view.discardsLeft)],
        ]),
  ]);
</script>

<p class="total">
  {#if view.phase === 'shop'}
    The Run ended in the shop.
  {:else}
    <strong>{figure(view.total)}</strong>
    against {run ? `${run.blind.name}’s` : 'a'} target of {figure(view.target)}
  {/if}
</p>

{#if jokers.length > 0}
  <div class="jokers" role="img" aria-label="Jokers: {listed(jokers.map(({ name }) => name))}">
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

  strong {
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
