<script lang="ts">
  import { onMount } from 'svelte';
  import { requestLike, type Snapshot } from '../../../shared/table.ts';
  import { t } from '../../../shared/words/index.ts';
  import { deal } from '../../app/actions.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { isTextBox } from '../../app/keys.ts';
  import { playSound } from '../../app/sound.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { roomOf } from '../../games/index.ts';

  const { table }: { table: Snapshot } = $props();

  let panel: HTMLElement | undefined;

  const room = $derived(roomOf(table.game));
  const headline = $derived(
    table.marks.includes('conceded') ? t('ending.conceded') : room.words.ending(table.view),
  );

  onMount(() => {
    // Not Play again: someone tapping Enter to continue would never see the result.
    if (!isTextBox(document.activeElement)) panel?.focus();
    if (table.seat === null) return;
    void playSound(table.won ? 'win' : 'lose');
    if (table.won) voice.celebrate();
  });

  function dealAgain(number: number | null): void {
    void deal({ ...requestLike(table), cheats: table.marks.includes('cheats'), deal: number });
  }

  const replay = () => (table.practice ? request('review-return', null) : dealAgain(table.deal));
</script>

<div class="veil">
  <section class="paper" aria-label={t('ending.title')} tabindex="-1" bind:this={panel}>
    <h2>{headline}</h2>
    <room.Summary view={table.view} />
    <div class="actions arriving">
      <button class="button primary" onclick={() => dealAgain(null)}>{t('ending.again')}</button>
      {#if !table.practice}
        <button class="button" onclick={() => request('review', table.id)}>
          {t('common.review')}
        </button>
      {/if}
      <button class="button" onclick={replay}>{t('ending.replay')}</button>
    </div>
    {#if table.practice}
      <p class="caption">
        {t('ending.practice')}
      </p>
    {/if}
  </section>
</div>

<style>
  .veil {
    position: absolute;
    inset: 0;
    z-index: 50;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 2cqh;
    background: radial-gradient(closest-side, rgb(0 0 0 / 0.6) 40%, transparent);
  }

  section {
    display: grid;
    gap: min(1rem, 2cqh);
    width: min(34rem, 92cqw);
    max-height: 100%;
    padding: min(1.3rem, 2.6cqh) 1.6rem;
    overflow-y: auto;
    border: 2px solid #8a6420;
    box-shadow: 0 1rem 3rem rgb(0 0 0 / 0.6);
    animation: arrive var(--steady) var(--ease) var(--steady) backwards;
  }

  .caption {
    text-align: center;
  }

  h2 {
    font-size: min(2.2rem, 6cqh);
    text-align: center;
  }

  .actions {
    display: flex;
    gap: 0.5rem;
    justify-content: center;
  }
</style>
