<script lang="ts">
  import { SUITS } from '../../../shared/cards.ts';
  import { type Command } from '../../../shared/commands.ts';
  import { GAME_IDS } from '../../../shared/games/index.ts';
  import { t } from '../../../shared/words/index.ts';
  import { follow } from '../../app/follow.svelte.ts';
  import { afterNextFrame } from '../../app/motion.ts';
  import SuitMark from '../../cards/SuitMark.svelte';
  import Glyph, { type GlyphName } from '../../ui/Glyph.svelte';
  import AppMenu from '../../frame/AppMenu.svelte';
  import { runCommand } from '../../frame/commands.ts';
  import { later } from '../loading.svelte.ts';
  import RefusalMessage from '../../frame/RefusalMessage.svelte';
  import HomeTile from './HomeTile.svelte';
  import TodayButton from './TodayButton.svelte';

  const LINKS: [Command, GlyphName][] = [
    ['puzzles', 'puzzle'],
    ['statistics', 'chart'],
    ['medals', 'medal'],
    ['collection', 'cards'],
    ['settings', 'sliders'],
  ];

  const tiles = $derived.by(follow('tiles', () => null));

  // The pictures take longer to draw than all the rest, so the buttons come first.
  $effect(() => (tiles ? afterNextFrame(later.load) : undefined));
</script>

<main class="lamplit" data-arrows>
  {#if later.parts}<div class="wall"></div>{/if}
  <div class="corner"><AppMenu /></div>
  <header>
    <div class="suits">
      {#each SUITS as suit (suit)}<SuitMark {suit} />{/each}
    </div>
    <h1>{t('app.name')}</h1>
    <p>{t('home.welcome')}</p>
  </header>

  <div class="tiles">
    {#each GAME_IDS as game (game)}
      <HomeTile {game} tile={tiles?.find((tile) => tile.game === game)} />
    {/each}
  </div>

  <footer>
    <div>
      <TodayButton />
      {#each LINKS as [name, glyph] (name)}
        <button class="button quiet" onclick={() => runCommand(name)}>
          <Glyph name={glyph} />{t(`command.${name}`)}
        </button>
      {/each}
    </div>
    <RefusalMessage />
  </footer>
</main>

<style>
  main {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-rows: auto minmax(0, 1fr) auto;
    gap: 3vh;
    min-height: 0;
    padding: 4vh 4vw 1vh;
    background: var(--wood);
    isolation: isolate;
  }

  .wall {
    position: absolute;
    inset: 0;
    z-index: -1;
    animation: light-up var(--steady) var(--ease);
    background:
      radial-gradient(ellipse 65% 75% at 50% -5%, rgb(255 190 100 / 0.36), transparent),
      repeating-linear-gradient(90deg, transparent 0 4.9rem, rgb(0 0 0 / 0.22) 4.9rem 5rem),
      var(--wood);
  }

  .corner {
    position: absolute;
    top: 0.4rem;
    right: 0.6rem;
  }

  header {
    text-align: center;
  }

  .suits {
    display: grid;
    grid-auto-columns: 2.2vh;
    grid-auto-flow: column;
    gap: 1.6vh;
    justify-content: center;
    color: var(--brass);
  }

  h1 {
    color: var(--brass-bright);
    font-size: 10vh;
    letter-spacing: 0.01em;
    text-shadow: 0 0.04em 0 rgb(0 0 0 / 0.45);
  }

  header p {
    color: var(--lamp-soft);
    font: 1.15rem var(--display-font);
  }

  .tiles {
    display: grid;
    grid-auto-columns: minmax(0, max(52vh, 19rem));
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: 0 2.2vw;
    justify-content: center;
  }

  footer {
    display: grid;
    grid-template-rows: auto 1.6rem;
    justify-items: center;
  }
</style>
