<script lang="ts">
  import { LEVELS } from '../../shared/contract.ts';
  import { PERIODS, type Filter } from '../../shared/record.ts';
  import Switch from '../ui/Switch.svelte';
  import { LEVEL_NAMES } from '../words/table.ts';
  import { PERIOD_NAMES } from './words.ts';

  interface Props {
    narrowing: Omit<Filter, 'game'>;
    solo: boolean;
  }

  let { narrowing = $bindable(), solo }: Props = $props();
</script>

<div role="group" aria-label="Filters">
  <label>
    Period
    <select class="field" bind:value={narrowing.period}>
      {#each PERIODS as period (period)}<option value={period}>
          {PERIOD_NAMES[period]}
        </option>{/each}
    </select>
  </label>
  {#if !solo}
    <label>
      Level
      <select class="field" bind:value={narrowing.level}>
        <option value={null}>Any</option>
        {#each LEVELS as level (level)}<option value={level}>{LEVEL_NAMES[level]}</option>{/each}
      </select>
    </label>
  {/if}
  <Switch label="Unassisted games only" bind:checked={narrowing.unassisted} />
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
