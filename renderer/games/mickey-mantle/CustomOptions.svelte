<!-- @component The size of a custom table, its length and its house rules. -->
<script lang="ts">
  import {
    houseIn,
    PASSES,
    SEAT_COUNTS,
    seatCount,
    type CustomOptions,
    type Options,
  } from '../../../shared/games/mickey-mantle/options.ts';
  import { t } from '../../../shared/words/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { figure } from '../../words/common.ts';

  let { options = $bindable() }: { options: Options } = $props();

  const seats = $derived(seatCount(options));
  const house = $derived(houseIn(options));
  const length = $derived(options.length ?? 'deal');

  function change(changes: Partial<CustomOptions>): void {
    options = { seats, length, ...house, ...changes };
  }
</script>

<div class="sizes">
  <Choice
    label={t('mickey-mantle.option.seats')}
    options={SEAT_COUNTS.map((value) => ({ value, label: figure(value) }))}
    bind:value={() => seats, (seats) => change({ seats })}
  />
  <Choice
    label={t('mickey-mantle.option.length')}
    options={[
      { value: 'deal', label: t('mickey-mantle.option.deal') },
      { value: 'match', label: t('mickey-mantle.option.match', { deals: seats }) },
    ] as const}
    bind:value={() => length, (length) => change({ length })}
  />
</div>
<div class="house" role="group" aria-label={t('mickey-mantle.option.house')}>
  <Switch
    label={t('variant.diamond-opening')}
    bind:checked={() => house.opening === '7D', (on) => change({ opening: on ? '7D' : 'any' })}
  />
  <Switch
    label={t('variant.low-aces')}
    bind:checked={() => house.aces === 'low', (on) => change({ aces: on ? 'low' : 'either' })}
  />
  <Switch
    label={t('variant.passes')}
    bind:checked={() => house.passes > 0, (on) => change({ passes: on ? PASSES : 0 })}
  />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
  }

  .sizes > :global(*) {
    flex: 1 1 auto;
  }
</style>
