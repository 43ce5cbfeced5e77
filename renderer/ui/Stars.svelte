<!-- @component So many stars, out of those that a rung has. -->
<script lang="ts">
  import { MOST_STARS } from '../../shared/ladder.ts';
  import { t } from '../../shared/words/index.ts';

  const { count }: { count: number } = $props();
</script>

<span role="img" aria-label={t('ladder.stars', { count, most: MOST_STARS })}>
  {#each { length: MOST_STARS }, place}
    <svg class={{ won: place < count }} viewBox="0 0 24 24">
      <path d="M12 2.5l2.9 6.3 6.8.8-5 4.7 1.3 6.8-6-3.4-6 3.4 1.3-6.8-5-4.7 6.8-.8z" />
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: -0.15em;
  }

  svg {
    width: 1em;
    fill: none;
    stroke: var(--edge);
    stroke-width: 1.6;
    stroke-linejoin: round;
  }

  .won {
    fill: var(--brass);
    stroke: var(--accent);
  }
</style>
