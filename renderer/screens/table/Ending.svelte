<!-- @component How the game ended. It lies beside the board, which keeps the last position. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { requestLike, type Snapshot } from '../../../shared/table.ts';
  import { t } from '../../../shared/words/index.ts';
  import { deal } from '../../app/actions.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { playSound } from '../../app/sound.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { roomOf } from '../../games/index.ts';
  import Outcome from '../../ui/Outcome.svelte';
  import { sentence } from '../../words/common.ts';
  import Accuracy from './Accuracy.svelte';
  import RecordNews from './RecordNews.svelte';
  import Unlocks from './Unlocks.svelte';

  const { table }: { table: Snapshot } = $props();

  const room = $derived(roomOf(table.game));
  const isWin = $derived(table.seat !== null && table.won === true);
  const isEndless = $derived(table.marks.includes('endless'));
  const headline = $derived(
    table.marks.includes('conceded') && !isEndless
      ? t('ending.conceded')
      : room.words.ending(table.view),
  );

  onMount(() => {
    voice.announce(sentence(headline));
    if (table.seat !== null && !isEndless) void playSound(isWin ? 'win' : 'lose');
    if (isWin) voice.celebrate(headline);
  });

  function dealAgain(number: number | null): void {
    void deal({ ...requestLike(table), cheats: table.marks.includes('cheats'), deal: number });
  }

  const playOn = () => request('encore', table.id);
  const replay = () => (table.practice ? request('review-return', null) : dealAgain(table.deal));
</script>

<Outcome label={t('ending.title')} {headline} look={isWin ? 'triumph' : 'plain'} takesFocus>
  <Unlocks id={table.id} />
  {#if table.counts}<RecordNews id={table.id} />{/if}
  <room.Summary view={table.view} />
  {#if table.counts}<Accuracy {table} />{/if}
  {#if table.practice}
    <p class="caption">{t('ending.practice')}</p>
  {:else if isEndless}
    <p class="caption">{t('ending.endless')}</p>
  {/if}
  {#snippet actions()}
    <button class="button primary" onclick={() => dealAgain(null)}>{t('ending.again')}</button>
    {#if table.hasEncore}
      <button class="button primary" title={t('ending.encore-note')} onclick={playOn}>
        {t('mark.endless')}
      </button>
    {/if}
    {#if !table.practice}
      <button class="button" onclick={() => request('review', table.id)}>
        {t('common.review')}
      </button>
    {/if}
    <button class="button" onclick={replay}>{t('ending.replay')}</button>
  {/snippet}
</Outcome>
