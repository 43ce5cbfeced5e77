<script lang="ts">
  import { namedAt } from '../words/seats.ts';
  import Portrait from './Portrait.svelte';

  const { seat }: { seat: number } = $props();
  const occupant = $derived(namedAt(seat));
</script>

{#if occupant}<Portrait {occupant} anchor="--face-{seat}" />{/if}
