<!-- @component Shown in place of the figures while the record cannot be read. -->
<script lang="ts">
  import { t } from '../../../shared/words/index.ts';
  import Figure from './Figure.svelte';

  const LABELS = ['stats.played', 'stats.won', 'stats.lost'] as const;
</script>

<dl class="paper">
  {#each LABELS as key (key)}
    <Figure large label={t(key)} value={t('record.unknown')} caption={t('record.unknown-note')} />
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1.2rem;
    padding: 0.9rem 1.2rem;
  }
</style>
