<script lang="ts">
  import { hasKickers, type Options } from '../../../shared/games/malatro/info.ts';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';

  const MODES = [
    { value: 'classic', label: 'Classic' },
    { value: 'run', label: 'Run' },
  ] as const;

  const NOTES = {
    classic: 'One round: choose your jokers, then reach the target in three plays.',
    run: 'Eight antes of blinds and bosses, with a shop between rounds. About half an hour.',
  };

  let { options = $bindable() }: { options: Options } = $props();
</script>

<Choice
  label="Mode"
  options={MODES}
  note={NOTES[options.mode]}
  bind:value={() => options.mode, (mode) => (options = { mode })}
/>
<div>
  <Switch
    label="Kickers"
    bind:checked={() => hasKickers(options), (kickers) => (options = { ...options, kickers })}
  />
  <p class="caption">
    {hasKickers(options)
      ? 'Every played card adds its chips and sets off jokers.'
      : 'Only the cards of the combination add chips and set off jokers.'}
  </p>
</div>
