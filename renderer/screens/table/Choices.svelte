<!-- @component The moves that the coach weighed, best first. -->
<script lang="ts">
  import type { Advice, Choice } from '../../../shared/contract.ts';
  import type { AnyGame } from '../../../shared/games/index.ts';
  import { t } from '../../../shared/words/index.ts';
  import type { Words } from '../../games/room.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { figure, percent } from '../../words/common.ts';

  interface Props {
    advice: Advice<AnyGame['reason']>;
    view: AnyGame['view'];
    words: Words<AnyGame>;
    played?: string;
  }

  const { advice, view, words, played }: Props = $props();

  const hasScores = $derived(advice.choices.some(({ score }) => score !== undefined));

  // The move that was played comes straight after the best, where it cannot scroll out of sight.
  const rows = $derived.by(() => {
    const [best, others] = [advice.choices.slice(0, 1), advice.choices.slice(1)];
    const isPlayed = ({ move }: Choice) => Number(move === played);
    return [...best, ...others.sort((a, b) => isPlayed(b) - isPlayed(a))];
  });
</script>

<table class={{ scored: hasScores }}>
  <thead>
    <tr class="caption">
      <th scope="col">{t('hint.move')}</th>
      {#if hasScores}<th scope="col">{t('common.score')}</th>{/if}
      <th scope="col">{t('hint.chance')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { move, chance, score } (move)}
      <tr>
        <th scope="row">
          <Sentence text={words.move(move, view)} />
          {#if move === played}<span class="caption">{t('hint.played')}</span>{/if}
        </th>
        {#if hasScores}<td>{score === undefined ? '' : figure(score)}</td>{/if}
        <td>{percent(chance)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.2rem 0 0.2rem 0.4rem;
    font-weight: inherit;
    text-align: right;
  }

  th:first-child {
    padding-left: 0;
    line-height: 1.5;
    text-align: left;
  }

  /* Three columns would leave a move of five cards no room, so it takes a line of its own. */
  .scored tr {
    display: grid;
    grid-template-columns: 1fr auto 3.8rem;
  }

  .scored tbody th {
    grid-column: 1 / -1;
    padding-bottom: 0;
  }

  .scored td:first-of-type {
    grid-column: 2;
  }

  .scored td {
    padding-top: 0;
  }

  thead {
    font-size: 0.8rem;
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }

  tbody tr:first-child {
    font-weight: 750;
  }
</style>
