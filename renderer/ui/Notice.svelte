<!-- @component A warning takes a line of the window. A success lies over its top edge for a while. -->
<script lang="ts">
  import { t } from '../../shared/words/index.ts';
  import { voice } from '../app/voice.svelte.ts';
  import Glyph from './Glyph.svelte';

  const SUCCESS_MS = 6000;

  interface Props {
    text: string;
    isSuccess?: boolean;
    ondismiss?: () => void;
  }

  const props: Props = $props();
  // Each update brings every notice anew, which must neither repeat one nor keep it longer.
  const { text, isSuccess } = $derived(props);
  let isPointedAt = $state(false);
  let hasFocus = $state(false);

  $effect(() => voice.announce(text));

  $effect(() => {
    if (!isSuccess || isPointedAt || hasFocus) return;
    const timer = setTimeout(() => props.ondismiss?.(), SUCCESS_MS);
    return () => clearTimeout(timer);
  });
</script>

<div
  class={['notice', { success: isSuccess }]}
  role="presentation"
  onpointerenter={() => (isPointedAt = true)}
  onpointerleave={() => (isPointedAt = false)}
  onfocusin={() => (hasFocus = true)}
  onfocusout={() => (hasFocus = false)}
>
  {#if !isSuccess}<Glyph name="warning" />{/if}
  <!-- A warning may scroll, so the keyboard must be able to reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <p tabindex={isSuccess ? null : 0}>{text}</p>
  {#if props.ondismiss}
    <button class="button small" onclick={props.ondismiss}>{t('notice.dismiss')}</button>
  {/if}
</div>

<style>
  .notice {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.3rem 1rem;
    border-bottom: 1px solid #8a6420;
    background: #fbe3a4;
    color: #2a1a05;
    color-scheme: light;
    font-size: 0.92rem;
  }

  .success {
    position: absolute;
    top: 0.2rem;
    left: 3.2rem;
    z-index: 70;
    max-width: 62vw;
    padding: 0.2rem 0.3rem 0.2rem 0.8rem;
    border: 0;
    border-radius: var(--radius);
    background: #d5efdc;
    box-shadow: var(--shadow-panel);
    animation: arrive var(--quick) var(--ease);
  }

  p {
    flex: 1;
    max-height: 30vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
