<!-- @component A dot for something that is waiting today, a tick once it is done, or a cross. -->
<script lang="ts">
  import type { TaskState } from '../../../shared/today.ts';

  const { state }: { state: TaskState } = $props();
</script>

<svg viewBox="0 0 12 12" aria-hidden="true">
  {#if state === 'waiting' || state === 'playing'}
    <circle cx="6" cy="6" r="3.5" />
  {:else if state === 'missed'}
    <path d="M2.5 2.5l7 7m0-7l-7 7" />
  {:else}
    <path d="M1.5 6.5l3 3 6-7" />
  {/if}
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
