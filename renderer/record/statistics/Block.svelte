<!-- @component A part of a column, or its sample in the key. -->
<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import type { Fill } from './columns.ts';

  const { look, ...placement }: { look: Fill } & SVGAttributes<SVGRectElement> = $props();
</script>

<rect class={look} rx="1.5" {...placement} />

<style>
  .solid {
    fill: var(--good);
    stroke: var(--good);
  }

  .striped {
    fill: url('#stripes');
    stroke: var(--bad);
  }

  .hollow {
    fill: var(--paper);
    stroke: var(--edge);
  }

  .plain {
    fill: light-dark(#d9a843, var(--brass));
    stroke: var(--accent);
  }
</style>
