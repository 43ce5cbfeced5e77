<!-- @component The win rate, streak and charts of one variant that is counted apart. -->
<script lang="ts">
  import type { VariantPart } from '../../../shared/contract.ts';
  import { dailyIn } from '../../../shared/daily.ts';
  import type { Filter } from '../../../shared/record.ts';
  import { t } from '../../../shared/words/index.ts';
  import { keepAsking } from '../../app/follow.svelte.ts';
  import Charts from './Charts.svelte';
  import Form from './Form.svelte';

  const { filter, variant }: { filter: Filter; variant: VariantPart } = $props();

  const name = $derived(t(`variant.${variant}`));
  const answer = $derived.by(keepAsking('statistics', () => ({ ...filter, variant })));
</script>

{#if answer?.reply}
  <h2>{name}</h2>
  <Form
    statistics={answer.reply}
    label={t('stats.of-variant', { variant: name, title: t('stats.form') })}
    hasDaily={dailyIn(filter.game, variant) !== undefined}
  />
  <Charts statistics={answer.reply} filter={answer.question} />
{/if}

<style>
  h2 {
    margin-block: 0.3rem -0.4rem;
    color: var(--ink);
  }
</style>
