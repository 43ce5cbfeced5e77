<!-- @component How the game ended. It lies beside the board, which keeps the last position. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { climbsRung, rungAt, RUNGS } from '../../shared/ladder.ts';
  import { isWatched, ownSeatIn, peopleIn } from '../../shared/seats.ts';
  import { requestLike, type Snapshot } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { deal } from '../app/actions.ts';
  import { request } from '../app/connection.svelte.ts';
  import { playSound } from '../app/sound.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { runCommand } from '../frame/commands.ts';
  import { gameScreenOf } from '../games/index.ts';
  import Outcome from '../ui/Outcome.svelte';
  import { paragraph, sentence } from '../words/common.ts';
  import Accuracy from './Accuracy.svelte';
  import { nameAt, ownersName } from '../words/seats.ts';
  import DailyNews from './DailyNews.svelte';
  import NewMedals from './NewMedals.svelte';
  import RungNews from './RungNews.svelte';
  import { helpIn, inLine } from './heading.ts';
  import RecordNews from './RecordNews.svelte';
  import Unlocks from './Unlocks.svelte';

  const { table }: { table: Snapshot } = $props();

  const gameScreen = $derived(gameScreenOf(table.game));
  // With several people, a win for any of them is worth a cheer.
  const isWin = $derived(
    table.passing
      ? peopleIn(table.seats).some((seat) => table.winners.includes(seat))
      : table.seat !== null && table.won === true,
  );
  const isEndless = $derived(table.flags.includes('endless'));
  const isOnRecord = $derived(table.counts && !table.isCleared);
  const rung = $derived(table.isCleared ? null : rungAt(table));
  const help = $derived(inLine(...helpIn(table)));
  const headline = $derived.by(() => {
    if (!table.flags.includes('conceded') || isEndless) return gameScreen.words.ending(table.view);
    const name = table.passing && nameAt(table.passing.concededBy ?? ownSeatIn(table.seats));
    return name ? t('ending.conceded-by', { name }) : t('ending.conceded');
  });

  onMount(() => {
    voice.announce(paragraph(sentence(headline), ...helpIn(table).map(sentence)));
    if (!isWatched(table.seats) && !isEndless) void playSound(isWin ? 'win' : 'lose');
    if (isWin) voice.celebrate(headline);
  });

  async function dealAgain(number: number | null): Promise<void> {
    const terms = { ...requestLike(table), cheats: table.flags.includes('cheats'), deal: number };
    const options = number === null && (await gameScreen.nextOptions?.(table.options));
    await deal(options ? { ...terms, options } : terms);
  }

  const replay = () => (table.practice ? request('back', null) : dealAgain(table.deal));

  interface Way {
    label: string;
    note?: string;
    go(): unknown;
  }

  const ways = $derived({
    ladder: rung !== null &&
      climbsRung(table) &&
      rung + 1 < RUNGS && { label: t('ladder.next'), go: () => runCommand('ladder') },
    again: { label: t('ending.again'), go: () => dealAgain(null) },
    endless: table.offersEndless && {
      label: t('mark.endless'),
      note: t('ending.endless-note'),
      go: () => request('endless', table.id),
    },
    review: !table.practice && { label: t('common.review'), go: () => request('review', table.id) },
    replay: { label: t('ending.replay'), go: replay },
    code: !table.practice && { label: t('command.copy-code'), go: () => runCommand('copy-code') },
  });
  /** The one clear next step comes first. */
  const [next, ...others] = $derived.by((): Way[] => {
    const { ladder, again, endless, review, replay, code } = ways;
    const first = rung !== null && !table.won ? [review, again] : [ladder, again, endless, review];
    return [...first, replay, code].filter((way) => way !== false);
  });
</script>

<Outcome label={t('ending.title')} {headline} look={isWin ? 'triumph' : 'plain'} takesFocus>
  {#if help}<p class="note">{help}</p>{/if}
  {#if table.isCleared}
    <p class="note">{t('ending.cleared')}</p>
  {:else}
    <Unlocks id={table.id} />
  {/if}
  {#if rung !== null}<RungNews {table} {rung} />{/if}
  {#if isOnRecord}<NewMedals />{/if}
  {#if table.daily}<DailyNews {table} />{/if}
  {#if isOnRecord}<RecordNews id={table.id} owner={table.passing && ownersName()} />{/if}
  {#if gameScreen.Summary}<gameScreen.Summary view={table.view} />{/if}
  {#if isOnRecord}<Accuracy {table} />{/if}
  {#if table.practice}
    <p class="caption">{t('ending.practice')}</p>
  {:else if isEndless && !table.isCleared}
    <p class="caption">{t('ending.endless')}</p>
  {/if}
  {#snippet actions()}
    <button class="button primary next" onclick={next?.go}>{next?.label}</button>
    {#each others as way (way.label)}
      <button class="button small" title={way.note} onclick={way.go}>
        {way.label}
      </button>
    {/each}
  {/snippet}
</Outcome>

<style>
  .button.next {
    flex-basis: 100%;
  }

  .note {
    line-height: 1.25;
    text-align: center;
  }
</style>
