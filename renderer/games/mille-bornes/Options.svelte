<script lang="ts">
  import { RULE_SETS, type Options } from '../../../shared/games/mille-bornes/info.ts';
  import { t } from '../../../shared/words/index.ts';
  import Choice from '../../ui/Choice.svelte';

  let { options = $bindable() }: { options: Options } = $props();
</script>

<Choice
  label={t('mille-bornes.variant-label')}
  options={RULE_SETS.map((value) => ({
    value,
    label: t(`variant.${value}`),
    detail: t(`mille-bornes.option.${value}`),
  }))}
  bind:value={() => options.rules, (rules) => (options = { rules })}
/>
