<script lang="ts">
  import { LEVELS } from '../../../shared/contract.ts';
  import { hasOpponents, infoOf, type GameId } from '../../../shared/games/index.ts';
  import { PERIODS, type Filter } from '../../../shared/record.ts';
  import type { Statistics } from '../../../shared/statistics.ts';
  import { variantName } from '../../../shared/variants.ts';
  import { t } from '../../../shared/words/index.ts';
  import Switch from '../../ui/Switch.svelte';

  interface Props {
    narrowing: Required<Omit<Filter, 'game' | 'variant'>>;
    variant: Filter['variant'];
    game: GameId;
    choices: Statistics['choices'];
  }

  let { narrowing = $bindable(), variant = $bindable(), game, choices }: Props = $props();

  // A choice that is in force stays in sight, even when its games have gone.
  const variants = $derived([...new Set([...choices.variants, ...(variant ? [variant] : [])])]);
  const offersVariants = $derived(
    !infoOf(game).separateVariants && (variants.length > 1 || variant),
  );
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
  {#if hasOpponents(game)}
    <label>
      {t('common.level')}
      <select class="field" bind:value={narrowing.level}>
        <option value={null}>{t('stats.any-level')}</option>
        {#each LEVELS as level (level)}<option value={level}>{t(`level.${level}`)}</option>{/each}
      </select>
    </label>
  {/if}
  {#if offersVariants}
    <label>
      {t(`${game}.variant-label`)}
      <select class="field" bind:value={() => variant ?? '', (one) => (variant = one || undefined)}>
        <option value="">{t('stats.any-variant')}</option>
        {#each variants as one (one)}<option value={one}>{variantName(one)}</option>{/each}
      </select>
    </label>
  {/if}
  <Switch label={t('stats.unassisted')} bind:checked={narrowing.unassisted} />
  {#if hasOpponents(game) && (choices.hasGuests || narrowing.withoutGuests)}
    <Switch label={t('stats.without-guests')} bind:checked={narrowing.withoutGuests} />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1.5rem;
    align-items: center;
  }

  select {
    max-width: 12rem;
    margin-left: 0.3rem;
    padding-block: 0.25em;
    background: var(--paper);
    text-overflow: ellipsis;
  }
</style>
