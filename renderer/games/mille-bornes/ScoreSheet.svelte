<script lang="ts">
  import { MATCH_TARGET } from '../../../shared/games/mille-bornes/info.ts';
  import type { Pair, View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { figure } from '../../words/common.ts';
  import { carColour } from './art/palette.ts';
  import { nearSeat, seatsFromViewer } from './seats.ts';

  interface Props {
    view: View;
    /** The match is over, so a hand that was left unfinished scores nothing. */
    isFinal?: boolean;
  }

  const { view, isFinal = false }: Props = $props();

  const { lines, hand, before, match } = $derived(view.sheet);
  const seats = $derived(seatsFromViewer(view));
  const isEnded = $derived(view.phase.name === 'between-hands' || view.phase.name === 'over');
  const isCutShort = $derived(isFinal && !isEnded);
</script>

{#snippet row(name: string, points: Pair<number>, kind?: 'sum' | 'match')}
  <tr class={kind}>
    <th scope="row">{name}</th>
    {#each seats as seat (seat)}<td class={{ nil: points[seat] === 0 }}>
        {figure(points[seat])}
      </td>{/each}
  </tr>
{/snippet}

<table aria-label={t('mille-bornes.sheet.title')}>
  <thead>
    <tr>
      <th scope="col" class="eyebrow">
        {t('mille-bornes.sheet.heading', {
          hand: view.handNumber,
          rules: t(`variant.${view.rules}`),
        })}
      </th>
      {#each seats as seat (seat)}
        {const you = $derived(seat === nearSeat(view))}
        <th scope="col" class="seat" style:background={carColour(you)}>
          {t('mille-bornes.seat', { you })}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#if isCutShort}
      {@render row(t('mille-bornes.sheet.unfinished'), [0, 0])}
    {:else}
      {#each lines as { line, points } (line)}{@render row(
          t(`mille-bornes.line.${line}`),
          points,
        )}{/each}
      {@render row(
        isEnded ? t('mille-bornes.sheet.hand') : t('mille-bornes.sheet.so-far'),
        hand,
        'sum',
      )}
    {/if}
    {@render row(t('mille-bornes.sheet.earlier'), before)}
    {@render row(
      t('mille-bornes.sheet.match', { target: MATCH_TARGET }),
      isCutShort ? before : match,
      'match',
    )}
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
