<script lang="ts">
  import { t } from '../../shared/words/index.ts';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    yes: string;
    no?: string;
    onyes: () => void;
    onclose: () => void;
  }

  const { title, text, yes, no = t('common.cancel'), onyes, onclose }: Props = $props();

  function confirm(): void {
    onyes();
    onclose();
  }
</script>

<Dialog {title} {onclose} width={28} isQuestion>
  <p>{text}</p>
  {#snippet actions()}
    <button class="button" data-first-focus onclick={onclose}>{no}</button>
    <button class="button primary" onclick={confirm}>{yes}</button>
  {/snippet}
</Dialog>
