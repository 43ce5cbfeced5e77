<!-- @component The accuracy of the game that has just ended, once the coach has been through it. -->
<script lang="ts">
  import { ownSeatIn } from '../../shared/seats.ts';
  import type { Snapshot } from '../../shared/table.ts';
  import { follow } from '../app/follow.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { accuracyLine } from '../words/accuracy.ts';

  const { table }: { table: Snapshot } = $props();

  const id = $derived(table.id);

  const accuracy = $derived.by(follow('accuracy', () => id));
  const text = $derived(
    typeof accuracy === 'number' ? accuracyLine(ownSeatIn(table.seats), accuracy) : '',
  );

  $effect(() => {
    if (text) voice.announce(text);
  });
</script>

<p class="soft">{text}</p>

<style>
  /* Its place is kept, so that no button moves from under the pointer when it comes. */
  p {
    min-height: 1lh;
    line-height: 1.1;
    text-align: center;
  }
</style>
