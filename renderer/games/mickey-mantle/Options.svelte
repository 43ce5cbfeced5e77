<script lang="ts">
  import { COMPUTER_COUNTS, type Options } from '../../../shared/games/mickey-mantle/info.ts';
  import Choice from '../../ui/Choice.svelte';

  const NOTES = {
    2: 'You and two computers, with 17 or 18 cards each.',
    3: 'You and three computers, with 13 cards each.',
    4: 'Four computers play and you watch. The game is not counted.',
  };

  let { options = $bindable() }: { options: Options } = $props();
</script>

<Choice
  label="Computers"
  options={COMPUTER_COUNTS.map((value) => ({ value, label: `${value} computers` }))}
  note={NOTES[options.computers]}
  bind:value={() => options.computers, (computers) => (options = { computers })}
/>
