<!-- @component The three blinds of the ante, of which the next is to be played or skipped. -->
<script lang="ts">
  import type { Move } from '../../../../shared/games/malatro/moves.ts';
  import type { RunView } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import BlindBill from './BlindBill.svelte';

  const { run, hint }: { run: RunView; hint: Move | null } = $props();

  const next = $derived(run.blinds.findIndex(({ kind }) => kind === run.blind.kind));
  const standingAt = (place: number) => (place < next ? 'past' : place > next ? 'ahead' : 'next');
</script>

<section aria-label={t('malatro.blinds.title')} tabindex="-1" data-rest data-arrows>
  {#each run.blinds as blind, place (blind.kind)}
    <BlindBill
      {blind}
      standing={standingAt(place)}
      isIdle={place === next && Boolean(run.campaign?.idle.length)}
      {hint}
    />
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, calc(var(--unit) * 46)));
    gap: calc(var(--unit) * 2.2);
    align-self: center;
    justify-content: center;
    height: min(100%, var(--unit) * 84);
    padding-top: var(--unit);
  }
</style>
