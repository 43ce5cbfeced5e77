<!-- @component The accuracy of the game that has just ended, once the coach has been through it. -->
<script lang="ts">
  import { ownSeatIn } from '../../shared/seats.ts';
  import type { Snapshot } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { app, request } from '../app/connection.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { accuracyTitle, roundedAccuracy } from '../words/accuracy.ts';
  import { sentence } from '../words/common.ts';

  const { table }: { table: Snapshot } = $props();

  let accuracy = $state<number | null>(null);

  const id = $derived(table.id);
  const title = $derived(accuracyTitle(ownSeatIn(table.seats)));
  const text = $derived(
    accuracy === null
      ? ''
      : t('review.accuracy-line', { title, accuracy: roundedAccuracy(accuracy) }),
  );

  $effect(() => {
    void app.recordRevision;
    void request('accuracy', id).then((known) => (accuracy = known));
  });

  $effect(() => {
    if (text) voice.announce(sentence(text));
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
