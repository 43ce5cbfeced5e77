<!-- @component What a contest of the ladder has come to. The stars wait for the coach. -->
<script lang="ts">
  import { climbsRung, RUNGS, STAR_ACCURACIES, starsForWin } from '../../shared/ladder.ts';
  import type { Snapshot } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { follow } from '../app/follow.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import Stars from '../ui/Stars.svelte';

  const { table, rung }: { table: Snapshot; rung: number } = $props();

  const id = $derived(table.id);
  const accuracy = $derived.by(follow('accuracy', () => id));
  const isClimbed = $derived(climbsRung(table));
  const stars = $derived(starsForWin(accuracy ?? null));
  const needed = $derived(accuracy ? STAR_ACCURACIES[stars - 1] : undefined);
  const text = $derived.by(() => {
    if (!isClimbed) return t(table.won ? 'ladder.helped' : 'ladder.lost');
    return t(rung + 1 < RUNGS ? 'ladder.climbed' : 'ladder.topped', { rung: rung + 1 });
  });

  $effect(() => voice.announce(text));
</script>

<p class={{ feat: isClimbed }}>
  {text}
  {#if isClimbed}<Stars count={stars} />{/if}
</p>
{#if isClimbed && needed}<p class="caption">{t('ladder.next-star', { needed })}</p>{/if}

<style>
  p {
    line-height: 1.25;
    text-align: center;
  }
</style>
