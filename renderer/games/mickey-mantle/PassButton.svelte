<script lang="ts">
  import { t } from '../../../shared/words/index.ts';
  import { makeMove } from '../../app/actions.ts';
  import { keepFocus, restFocus } from '../../cards/focus.ts';

  interface Props {
    left: number;
    isLegal: boolean;
    isHinted: boolean;
  }

  const { left, isLegal, isHinted }: Props = $props();

  /** The focus leaves, or the Enter that goes on to the next turn would spend another pass. */
  function pass(): void {
    restFocus();
    void makeMove('pass');
  }
</script>

<button
  class={['button small', { hinted: isHinted }]}
  aria-disabled={!isLegal}
  data-meaning={left}
  onmousedown={keepFocus}
  onclick={pass}
>
  {t('mickey-mantle.pass-button', { left })}
  {#if isHinted}<span class="flag">{t('common.hint')}</span>{/if}
</button>

<style>
  button[aria-disabled='false'] {
    border-color: var(--brass);
    color: var(--brass-bright);
  }

  .hinted {
    box-shadow: 0 0 0 0.2rem var(--hint);
  }

  .flag {
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: var(--hint);
    color: #04262a;
  }
</style>
