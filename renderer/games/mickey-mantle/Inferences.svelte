<!-- @component What skips and passes show, over the piles, where the seats have no room for it. -->
<script lang="ts">
  import type { View } from '../../../shared/games/mickey-mantle/types.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { inferenceText } from './words/table.ts';

  const { seats, view }: { seats: readonly number[]; view: View } = $props();
</script>

<ul>
  {#each seats as seat (seat)}<li><Sentence text={inferenceText(seat, view)} /></li>{/each}
</ul>

<style>
  ul {
    position: absolute;
    inset: 0;

    display: grid;
    gap: 0.3em;
    align-content: center;
    padding: 0.3em 1em;
    border-radius: inherit;
    background: #0a2a1c;
    font-size: calc(min(0.9 * var(--base), 2.7cqh) * var(--text-scale));
    line-height: 1.3;
  }
</style>
