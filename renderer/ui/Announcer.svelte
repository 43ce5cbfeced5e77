<!-- @component Where a screen reader hears announcements: one for a window, one in each dialog. -->
<script lang="ts">
  import { t } from '../../shared/words/index.ts';
  import { voice } from '../app/voice.svelte.ts';

  const { inDialog = false }: { inDialog?: boolean } = $props();
  const mine = $derived(voice.announcements.filter((one) => one.inDialog === inDialog));
</script>

<section
  class="for-readers"
  aria-label={inDialog ? null : t('app.announcements')}
  aria-live="polite"
>
  {#each mine as { id, text } (id)}<p>{text}</p>{/each}
</section>
