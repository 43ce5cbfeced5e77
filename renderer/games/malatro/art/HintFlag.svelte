<!-- @component Marks its positioned parent as the coach's choice. -->
<script lang="ts">
  import { t } from '../../../../shared/words/index.ts';

  const { text = t('common.hint') }: { text?: string } = $props();
</script>

<span class="ring"><span class="flag">{text}</span></span>

<style>
  .ring {
    position: absolute;
    inset: -1px;
    border-radius: inherit;
    box-shadow: 0 0 0 0.22rem var(--hint);
    pointer-events: none;
  }

  .flag {
    position: absolute;
    top: -0.65rem;
    left: 0.3rem;
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: var(--hint);
    color: #04262a;
    font: 800 0.8rem / 1.15 var(--text-font);
    white-space: nowrap;
  }
</style>
