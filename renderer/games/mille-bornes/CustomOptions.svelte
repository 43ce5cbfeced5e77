<!-- @component A custom table's size, rule set and house rules. -->
<script lang="ts">
  import {
    LENGTHS,
    PLAYER_COUNTS,
    RIGHTS_OF_WAY,
    RULE_SETS,
    type Options,
  } from '../../../shared/games/mille-bornes/info.ts';
  import { tableOf } from '../../../shared/games/mille-bornes/table.ts';
  import { t } from '../../../shared/words/index.ts';
  import Choice from '../../ui/Choice.svelte';

  let { options = $bindable() }: { options: Options } = $props();

  const table = $derived(tableOf(options));

  /** A first seat is left behind: a smaller table may not have it. */
  function change(changes: Partial<Options>): void {
    options = { ...table, ...changes };
  }
</script>

<div>
  <Choice
    label={t('mille-bornes.custom.players')}
    options={PLAYER_COUNTS.map((value) => ({
      value,
      label: t('mille-bornes.custom.count', { players: value }),
    }))}
    bind:value={() => table.players, (players) => change({ players })}
  />
  <Choice
    label={t('mille-bornes.variant-label')}
    options={RULE_SETS.map((value) => ({ value, label: t(`variant.${value}`) }))}
    bind:value={() => table.rules, (rules) => change({ rules })}
  />
  <Choice
    label={t('mille-bornes.custom.length')}
    options={LENGTHS.map((value) => ({ value, label: t(`mille-bornes.length.${value}`) }))}
    bind:value={() => table.length, (length) => change({ length })}
  />
  <Choice
    label={t('mille-bornes.card.right-of-way')}
    options={RIGHTS_OF_WAY.map((value) => ({
      value,
      label: t(`mille-bornes.right-of-way.${value}`),
    }))}
    bind:value={() => table.rightOfWay, (rightOfWay) => change({ rightOfWay })}
  />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: min(0.85rem, 1.4vh) 0.8rem;
  }

  div > :global(*) {
    flex: 1 1 auto;
  }
</style>
