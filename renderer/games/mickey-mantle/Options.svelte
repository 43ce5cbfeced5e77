<script lang="ts">
  import { COMPUTER_COUNTS, type Options } from '../../../shared/games/mickey-mantle/options.ts';
  import { t } from '../../../shared/words/index.ts';
  import Choice from '../../ui/Choice.svelte';

  let { options = $bindable() }: { options: Options } = $props();
</script>

<Choice
  label={t('mickey-mantle.option.computers')}
  options={COMPUTER_COUNTS.map((value) => ({
    value,
    label: t('mickey-mantle.option.count', { count: value }),
    detail: t(`mickey-mantle.option.detail.${value}`),
  }))}
  bind:value={() => options.computers ?? 3, (computers) => (options = { computers })}
/>
