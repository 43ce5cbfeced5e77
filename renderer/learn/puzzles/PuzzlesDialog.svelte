<!-- @component Each game's rating, and the way to its puzzles. -->
<script lang="ts">
  import type { PuzzleStanding } from '../../../shared/puzzles.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import { currentGame } from '../../app/actions.ts';
  import { request } from '../../app/connection.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Rich from '../../ui/Rich.svelte';
  import { openPuzzle } from './open.ts';

  const { onclose }: { onclose: () => void } = $props();

  const LABELS = {
    any: 'puzzles.solve',
    mistakes: 'puzzles.mistakes',
  } as const;
</script>

{#snippet way({ game }: PuzzleStanding, kind: keyof typeof LABELS)}
  {const label = $derived(t(LABELS[kind]))}
  <button
    class={['button', { primary: kind === 'any' }]}
    aria-label={t('puzzles.of-game', { label, title: t(`${game}.title`) })}
    data-first-focus={kind === 'any' && game === currentGame() ? '' : null}
    onclick={() => openPuzzle(game, kind)}
  >
    {label}
  </button>
{/snippet}

{#await request('puzzle-standings', null) then standings}
  <Dialog title={t('command.puzzles')} width={46} {onclose}>
    <p>{t('puzzles.about')}</p>
    {#if !standings}<p>{t('record.unknown-note')}</p>{/if}
    <ul>
      {#each standings ?? [] as standing (standing.game)}
        <li>
          <div class="about">
            <h3>{t(`${standing.game}.title`)}</h3>
            <p><Rich words={phrase('puzzles.rating', { ...standing })} /></p>
            <p class="caption">{t('puzzles.tally', { ...standing })}</p>
          </div>
          {#if standing.hasMistakes}{@render way(standing, 'mistakes')}{/if}
          {@render way(standing, 'any')}
        </li>
      {/each}
    </ul>
    <p class="caption">{t('puzzles.mistakes-note')}</p>
  </Dialog>
{/await}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    padding: 0.5rem 0;
    border-top: 1px solid var(--rule);
  }

  li:last-child {
    border-bottom: 1px solid var(--rule);
  }

  .about {
    flex: 1 0 auto;
    line-height: 1.25;
  }

  h3 {
    font-size: 1.2rem;
  }

  .primary {
    min-width: 6rem;
  }
</style>
