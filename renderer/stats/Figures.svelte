<!-- @component The counts that every game has, and then the game's own figures. -->
<script lang="ts">
  import { catalogue } from '../../shared/games/index.ts';
  import type { Filter } from '../../shared/record.ts';
  import type { Statistics } from '../../shared/statistics.ts';
  import { figure } from '../words/common.ts';
  import Figure from './Figure.svelte';
  import { amount, coverage } from './words.ts';

  const { statistics, filter }: { statistics: Statistics; filter: Filter } = $props();
  const { played, won, lost, abandoned, assisted } = $derived(statistics);

  const help = $derived(
    assisted > 0 ? `; ${figure(assisted)} with cheats, undo, hints or a deal seen before` : '',
  );
</script>

<section class="paper" aria-label={catalogue[filter.game].title}>
  <dl class="results">
    <Figure large label="Played" value={figure(played)} caption={coverage(filter) + help} />
    <Figure large label="Won" value={figure(won)} caption="Of those games" />
    <Figure large label="Lost" value={figure(lost)} caption="Conceded games included" />
  </dl>
  <dl class="own">
    {#each statistics.figures as { label, value, caption } (label)}
      <Figure {label} value={amount(value)} {caption} />
    {/each}
  </dl>
  <dl class="aside">
    <Figure
      large
      label="Abandoned"
      value={figure(abandoned)}
      caption="Left unfinished; counted apart"
    />
  </dl>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.7rem 1.2rem;
    padding: 0.9rem 1.2rem;
  }

  .results {
    display: grid;
    grid-column: 1 / 4;
    grid-template-columns: subgrid;
  }

  .aside {
    --accent: var(--ink-soft);
    grid-area: 1 / 4;
    padding-left: 1.2rem;
    border-left: 1px solid var(--rule);
  }

  .own {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-column: 1 / -1;
    gap: 1.2rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--rule);
  }
</style>
