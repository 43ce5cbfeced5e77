<!-- @component Who sits where at a custom table. -->
<script lang="ts">
  import type { Style } from '../../../../shared/contract.ts';
  import { LONGEST_NAME } from '../../../../shared/people.ts';
  import {
    isShared,
    isWatched,
    ownerIn,
    type Occupant,
    type Seats,
  } from '../../../../shared/seats.ts';
  import { t } from '../../../../shared/words/index.ts';
  import type { NameDrafts } from './name-drafts.svelte.ts';
  import SeatRow from './SeatRow.svelte';

  interface Props {
    seats: Seats;
    teams: number | undefined;
    styles: Partial<Record<string, Style>>;
    drafts: NameDrafts;
    onchoose: (seat: number, occupant: Occupant) => void;
  }

  const { seats, teams, styles, drafts, onchoose }: Props = $props();

  const company = $derived.by(() => {
    if (isWatched(seats)) return 'nobody';
    if (ownerIn(seats) === null) return 'guests';
    return isShared(seats) ? 'shared' : 'alone';
  });
</script>

<fieldset>
  <legend class="eyebrow">{t('seats.title')}</legend>
  <ol>
    {#each seats as occupant, seat (seat)}
      <SeatRow
        {seat}
        team={teams ? seat % teams : null}
        {occupant}
        {styles}
        {drafts}
        onchoose={(chosen) => onchoose(seat, chosen)}
      />
    {/each}
  </ol>
  <p class="caption" role="status">{t(`seats.company.${company}`, { limit: LONGEST_NAME })}</p>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.3rem;
  }

  ol {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) minmax(0, 1.15fr);
    gap: min(0.6rem, 1.1vh) 0.6rem;
  }

  p {
    margin-top: 0.6rem;
  }
</style>
