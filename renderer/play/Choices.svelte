<!-- @component The coach's three best moves, each with the one number that they are ranked by. -->
<script lang="ts">
  import type { Advice, Choice } from '../../shared/contract.ts';
  import type { AnyGame, GameId } from '../../shared/games/index.ts';
  import { t } from '../../shared/words/index.ts';
  import { gameScreenOf } from '../games/index.ts';
  import Sentence from '../ui/Sentence.svelte';
  import { CHOICES_SHOWN, equalsNote, measureOf, worthOf } from './advice.ts';

  interface Props {
    game: GameId;
    advice: Advice<AnyGame['reason']>;
    view: AnyGame['view'];
    /** What was played, which is added if it is not among the three. */
    played?: { choice: Choice; name: string };
  }

  const { game, advice, view, played }: Props = $props();

  const { words } = $derived(gameScreenOf(game));
  const measure = $derived(measureOf(advice, game, words));
  const equals = $derived(equalsNote(advice));
  const rows = $derived.by(() => {
    const best = advice.choices
      .slice(0, CHOICES_SHOWN)
      .map((choice) => ({ choice, name: words.move(choice.move, view) }));
    if (!played || best.some(({ choice }) => choice.move === played.choice.move)) return best;
    return [...best, played].sort((a, b) => a.choice.cost - b.choice.cost);
  });
</script>

<table>
  <thead>
    <tr class="caption">
      <th scope="col">{t('hint.move')}</th>
      <th scope="col">{measure.name}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { choice, name } (choice.move)}
      <tr>
        <th scope="row">
          <Sentence text={name} />
          {#if choice.move === played?.choice.move}
            <span class="caption">{t('hint.played')}</span>
          {/if}
        </th>
        <td>{worthOf(choice, advice)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if equals}<p>{equals}</p>{/if}
<p class="caption">{measure.meaning}</p>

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
    width: 100%;
    padding-left: 0;
    line-height: 1.5;
    text-align: left;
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
