<!--
@component Makes cards travel whenever `watch` changes. It fills its parent. Inside it:
- `data-card="id"` marks a card, which flies from wherever that id was before;
- `data-from="name"` and `data-to="name"` say where a card comes from when it is new, and where it
  goes when it is gone;
- `data-anchor="name"` marks those places.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { tempo } from '../app/motion.ts';
  import { fly, measure, type Layout } from './flights.ts';

  const { watch, children }: { watch: unknown; children: Snippet } = $props();

  let board: HTMLElement | undefined;
  let before: Layout | null = null;

  $effect.pre(() => {
    void watch;
    untrack(() => (before = board && tempo() > 0 ? measure(board) : null));
  });

  $effect(() => {
    void watch;
    untrack(() => board && tempo() > 0 && fly(board, before));
  });
</script>

<div class="travel" bind:this={board}>{@render children()}</div>

<style>
  .travel {
    position: absolute;
    inset: 0;
  }

  .travel :global([data-flying]) {
    position: relative;
    z-index: 40;
  }
</style>
