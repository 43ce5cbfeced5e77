<!-- @component The day's few tasks, beside the calendar with its one streak. -->
<script lang="ts">
  import { t } from '../../../shared/words/index.ts';
  import { follow } from '../../app/follow.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import DayTasks from './DayTasks.svelte';
  import Month from './Month.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const calendar = $derived.by(follow('calendar', () => null));
  /** Null follows today, past midnight too. */
  let chosen = $state<string | null>(null);
</script>

<Dialog title={t('command.today')} width={60} {onclose}>
  <div>
    {#if calendar}
      {const day = $derived(chosen ?? calendar.today)}
      {#key day}<DayTasks {day} isPast={day < calendar.today} />{/key}
      <Month {calendar} {day} onchoose={(one) => (chosen = one === calendar.today ? null : one)} />
    {:else if calendar === null}
      <p>{t('record.unknown-note')}</p>
    {/if}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 1.5rem;
    min-height: 23rem;
  }
</style>
