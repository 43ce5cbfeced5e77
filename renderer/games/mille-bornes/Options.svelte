<script lang="ts">
  import {
    RULE_SET_NAMES,
    RULE_SETS,
    type Options,
  } from '../../../shared/games/mille-bornes/info.ts';
  import Choice from '../../ui/Choice.svelte';

  let { options = $bindable() }: { options: Options } = $props();
</script>

<Choice
  label="Rules"
  options={RULE_SETS.map((value) => ({ value, label: RULE_SET_NAMES[value] }))}
  note="JaMB deals five cards; Standard deals six and also scores each safety."
  bind:value={() => options.rules, (rules) => (options = { rules })}
/>
