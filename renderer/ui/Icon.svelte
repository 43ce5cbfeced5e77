<!-- @component A picture from game-icons.net in the current colour. It may sit inside an <svg>. -->
<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import outlines from 'virtual:game-icons';

  const { name, ...placement }: { name: string } & SVGAttributes<SVGSVGElement> = $props();
</script>

<svg viewBox="0 0 512 512" fill="currentColor" aria-hidden="true" {...placement}>
  {#each outlines[name] ?? [] as outline (outline)}
    <path d={outline} />
  {/each}
</svg>
