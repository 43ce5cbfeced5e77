<script lang="ts">
  import { LEVELS } from '../../shared/contract.ts';
  import { PERIODS, type Filter } from '../../shared/record.ts';
  import { t } from '../../shared/words/index.ts';
  import Switch from '../ui/Switch.svelte';

  interface Props {
    narrowing: Omit<Filter, 'game'>;
    solo: boolean;
  }

  let { narrowing = $bindable(), solo }: Props = $props();
</script>

<div role="group" aria-label={t('stats.filters')}>
  <label>
    {t('stats.period')}
    <select class="field" bind:value={narrowing.period}>
      {#each PERIODS as period (period)}<option value={period}>
          {t(`period.${period}`)}
        </option>{/each}
    </select>
  </label>
  {#if !solo}
    <label>
      {t('common.level')}
      <select class="field" bind:value={narrowing.level}>
        <option value={null}>{t('stats.any-level')}</option>
        {#each LEVELS as level (level)}<option value={level}>{t(`level.${level}`)}</option>{/each}
      </select>
    </label>
  {/if}
  <Switch label={t('stats.unassisted')} bind:checked={narrowing.unassisted} />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1.5rem;
    align-items: center;
  }

  select {
    margin-left: 0.3rem;
    padding-block: 0.25em;
    background: var(--paper);
  }
</style>
