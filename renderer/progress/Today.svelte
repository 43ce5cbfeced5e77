<!-- @component A game's daily deals, its puzzle of the day and the mistakes that are due. -->
<script lang="ts">
  import { DAILY_LEVEL, dailyOptions, type Daily } from '../../shared/daily.ts';
  import { infoOf, type GameId } from '../../shared/games/index.ts';
  import type { TileStatus } from '../../shared/ipc.ts';
  import type { PuzzleStanding } from '../../shared/puzzles.ts';
  import { variantName } from '../../shared/variants.ts';
  import { t } from '../../shared/words/index.ts';
  import { deal } from '../app/actions.ts';
  import { openPuzzle } from '../learn/puzzles/open.ts';
  import Waiting from '../learn/puzzles/Waiting.svelte';

  interface Props {
    game: GameId;
    tile: TileStatus | undefined;
    /** Null if the game has none. */
    puzzles: Partial<PuzzleStanding> | null | undefined;
  }

  const { game, tile, puzzles }: Props = $props();

  const title = $derived(t(`${game}.title`));
  const daily = $derived(tile?.daily ?? 'waiting');
  const longDaily = $derived(tile?.longDaily ?? 'waiting');
  const puzzle = $derived(puzzles?.daily ?? 'waiting');
  const longVariant = $derived.by(() => {
    const { longDaily: options, variant } = infoOf(game);
    return options && variantName(variant(options));
  });

  function playDaily(kind: Daily): void {
    const options = dailyOptions(game, kind);
    void deal({ game, options, level: DAILY_LEVEL, cheats: false, deal: kind });
  }
</script>

<div role="group" aria-label={t('home.today')} class={{ pending: !tile || puzzles === undefined }}>
  <button
    class="button small"
    title={t(`home.daily-note.${daily}`)}
    onclick={() => playDaily('daily')}
  >
    <Waiting state={daily} />{t('home.daily')}<span class="for-readers">{title}</span>
  </button>
  {#if longVariant}
    <button
      class="button small"
      title={t(`home.daily-note.${longDaily}`)}
      onclick={() => playDaily('long-daily')}
    >
      <Waiting state={longDaily} />{t('home.long-daily', { variant: longVariant })}
      <span class="for-readers">{title}</span>
      {#if longDaily !== 'waiting'}
        <span class="for-readers">{t(`home.long-daily-state.${longDaily}`)}</span>
      {/if}
    </button>
  {/if}
  {#if puzzles !== null}<button
      class="button small"
      aria-label={t('puzzles.of-game', { label: t('puzzles.daily'), title })}
      title={t(`home.puzzle-note.${puzzle}`)}
      onclick={() => openPuzzle(game, 'daily')}
    >
      <Waiting state={puzzle} />{t('home.puzzle')}
    </button>{/if}
  {#if puzzles?.hasMistakes}
    <button
      class="button small"
      aria-label={t('puzzles.of-game', { label: t('puzzles.mistakes'), title })}
      title={t('home.mistakes-note')}
      onclick={() => openPuzzle(game, 'mistakes')}
    >
      <Waiting />{t('home.mistakes')}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    margin-top: 0.2rem;
  }

  .pending {
    visibility: hidden;
  }

  .button {
    flex: 1;
    padding: 0.35em 0.45em;
  }
</style>
