<!-- @component A dot for something that is waiting today, or a tick once it is done. -->
<script lang="ts">
  const { isDone = false }: { isDone?: boolean } = $props();
</script>

<svg viewBox="0 0 12 12" aria-hidden="true">
  {#if isDone}<path d="M1.5 6.5l3 3 6-7" />{:else}<circle cx="6" cy="6" r="3.5" />{/if}
</svg>

<style>
  svg {
    flex: none;
    width: 0.8em;
    height: 0.8em;
  }

  circle {
    fill: var(--accent);
  }

  path {
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
