<script lang="ts">
  import { MATCH_TARGET, RULE_SET_NAMES } from '../../../shared/games/mille-bornes/info.ts';
  import type { Pair, View } from '../../../shared/games/mille-bornes/types.ts';
  import { figure } from '../../words/common.ts';
  import { SEAT_COLOURS } from './art/palette.ts';
  import { LINE_NAMES, SEAT_NAMES, SEATS } from './words/table.ts';

  interface Props {
    view: View;
    /** The match is over, so a hand that was left unfinished scores nothing. */
    isFinal?: boolean;
  }

  const { view, isFinal = false }: Props = $props();

  const { lines, hand, before, match } = $derived(view.sheet);
  const isEnded = $derived(view.phase.name === 'between-hands' || view.phase.name === 'over');
  const isCutShort = $derived(isFinal && !isEnded);
</script>

{#snippet row(name: string, points: Pair<number>, kind?: 'sum' | 'match')}
  <tr class={kind}>
    <th scope="row">{name}</th>
    {#each points as value, seat (seat)}<td class={{ nil: value === 0 }}>{figure(value)}</td>{/each}
  </tr>
{/snippet}

<table aria-label="Score sheet">
  <thead>
    <tr>
      <th scope="col" class="eyebrow">Hand {view.handNumber} · {RULE_SET_NAMES[view.rules]}</th>
      {#each SEATS as seat (seat)}
        <th scope="col" class="seat" style:background={SEAT_COLOURS[seat]}>{SEAT_NAMES[seat]}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#if isCutShort}
      {@render row('This hand: unfinished, so not scored', [0, 0])}
    {:else}
      {#each lines as { line, points } (line)}{@render row(LINE_NAMES[line], points)}{/each}
      {@render row(isEnded ? 'This hand' : 'This hand so far', hand, 'sum')}
    {/if}
    {@render row('Earlier hands', before)}
    {@render row(`Match, to ${figure(MATCH_TARGET)}`, isCutShort ? before : match, 'match')}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: min(1rem, 2.6vh);
  }

  th,
  td {
    padding: 0.12em 0.6em;
  }

  th {
    text-align: left;
  }

  tbody th {
    font-weight: inherit;
  }

  td {
    font-family: var(--display-font);
    font-weight: 650;
    text-align: right;
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }

  .seat {
    width: 26%;
    color: #fff;
    text-align: right;
  }

  .nil {
    color: var(--ink-soft);
    font-weight: 350;
  }

  .sum,
  .match {
    background: var(--paper-sunk);
    font-weight: 750;
  }

  tr.sum,
  tr.match {
    border-top: 2px solid var(--ink);
  }

  .match {
    font-size: 1.2em;
  }

  .match > * {
    padding-inline: 0.5em;
  }
</style>
