<!-- @component The frame that a table, a Review and an exercise share: two rails, the board and a side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type GameId } from '../../shared/games/index.ts';
  import { t } from '../../shared/words/index.ts';
  import { tileOf, gameScreenOf } from '../games/index.ts';
  import Celebration from '../ui/Celebration.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import AppMenu from './AppMenu.svelte';
  import { runCommand } from './commands.ts';

  interface Props {
    game: GameId;
    /** Beside the title. */
    subtitle: string;
    /** What is unusual about this game. */
    note?: string;
    /** How much room the side takes from the board. */
    sideWidth: 'none' | 'narrow' | 'wide';
    tools: Snippet;
    board: Snippet;
    side: Snippet;
    foot: Snippet;
    /** Hangs over the board and the side. */
    cover?: Snippet;
    /** Whether it hides them wholly, so that they are left out. */
    isCovered?: boolean;
  }

  const { game, subtitle, note, sideWidth, tools, board, side, foot, cover, isCovered }: Props =
    $props();

  /** A click on a tool leaves the focus where it was, so that Enter still means Continue. */
  function keepFocus(event: MouseEvent): void {
    if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
  }
</script>

<div class="frame">
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <header class="rail lamplit" onmousedown={keepFocus}>
    <button
      class="button quiet"
      aria-label={t('command.home')}
      title={t('command.home')}
      onclick={() => runCommand('home')}
    >
      <Glyph name="home" />
    </button>
    <h1>{t(`${game}.title`)}</h1>
    <p class="caption">
      {#if note}
        <span title={subtitle}>{subtitle}</span><strong title={note}>{note}</strong>
      {:else}
        {subtitle}
      {/if}
    </p>
    {@render tools()}
    <AppMenu />
  </header>

  <main class={sideWidth} style:background={tileOf(game).backdrop}>
    <div class="board">
      {#if !isCovered}{@render board()}{/if}
      <Celebration />
    </div>
    <div class="side" style:--tint={gameScreenOf(game).tint}>
      {#if !isCovered}{@render side()}{/if}
    </div>
    {@render cover?.()}
  </main>

  <footer class="rail lamplit">{@render foot()}</footer>
</div>

<style>
  .frame {
    display: grid;
    flex: 1;
    grid-template: calc(var(--base) * 2.75) minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
  }

  .rail {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    padding: 0 0.6rem;
    background: var(--wood) linear-gradient(rgb(255 200 130 / 0.09), transparent);
  }

  header :global(.button) {
    padding-block: calc(var(--base) * 0.3);
  }

  header {
    container: rail / inline-size;
    border-bottom: 2px solid #8a6420;
  }

  footer.rail {
    gap: 0.7rem;
    min-height: calc(var(--base) * 3.5);
    padding: 0 0.6rem 0 1rem;
    border-top: 2px solid #8a6420;
  }

  h1 {
    color: var(--brass-bright);
    font-size: 1.3rem;
    white-space: nowrap;
  }

  .caption {
    flex: 1;
    min-width: 0;
    margin-left: 0.6rem;
    font-size: 0.85rem;
    line-height: 1.1;
    user-select: text;
  }

  /* The rail has room for two lines. */
  span,
  strong {
    display: block;
    overflow: clip visible;
    font-size: min(1em, 0.85 * var(--base));
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  strong {
    color: var(--brass-bright);
  }

  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) calc(var(--base) * var(--side));
    overflow: clip;
  }

  .none {
    --side: 0;
  }

  .narrow {
    --side: 15;
  }

  .wide {
    --side: 22;
  }

  .none .side {
    display: none;
  }

  /* Layers of their own, so that a move never repaints the felt behind them. */
  .board,
  .side,
  .rail {
    will-change: transform;
  }

  .board {
    position: relative;
    z-index: 1;
    container-type: size;
  }

  /* Its panels are paper in the room's own colour. */
  .side {
    --scheme: dark;
    --paper: var(--plain-felt, var(--tint));
    --paper-sunk: color-mix(in srgb, var(--paper), white 9%);
    --rule: color-mix(in srgb, var(--paper), var(--ink) 28%);
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: 0.6rem 0.6rem 0.6rem 0;
  }
</style>
