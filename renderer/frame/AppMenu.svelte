<!-- @component Every command of the native menu, inside the window. -->
<script lang="ts">
  import { isOffered, MENU_NAMES, MENUS, obstacleTo, type Command } from '../../shared/commands.ts';
  import { gameOn } from '../../shared/screen.ts';
  import { t } from '../../shared/words/index.ts';
  import { app } from '../app/connection.svelte.ts';
  import { keyLabel } from '../app/keys.ts';
  import Glyph from '../ui/Glyph.svelte';
  import { runCommand } from './commands.ts';

  const id = $props.id();
  let menu: HTMLElement | undefined;
  let isOpen = $state(false);
  const game = $derived(gameOn(app.screen)?.game);

  function choose(name: Command): void {
    menu?.hidePopover();
    runCommand(name);
  }
</script>

<button class="button quiet" popovertarget={id}><Glyph name="menu" />{t('menu.open')}</button>

<nav
  {id}
  class="paper"
  popover
  aria-label={t('menu.all-commands')}
  bind:this={menu}
  onbeforetoggle={({ newState }) => (isOpen = newState === 'open')}
>
  {#each isOpen ? MENU_NAMES : [] as heading (heading)}
    <div>
      <h2 class="eyebrow">{t(`menu.${heading}`)}</h2>
      {#each MENUS[heading].flat().filter((name) => isOffered(name, game)) as name (name)}
        {const keys = $derived(keyLabel(name))}
        <button aria-disabled={obstacleTo(name, app.table) !== null} onclick={() => choose(name)}>
          {t(`command.${name}`)}
          {#if keys}<span class="caption" aria-hidden="true">{keys}</span>{/if}
        </button>
      {/each}
    </div>
  {/each}
</nav>

<style>
  nav {
    inset: calc(var(--base) * 2.9) 0.6rem auto auto;
    max-height: calc(100vh - var(--base) * 3.3);
    padding: 0.9rem 0.6rem;
    box-shadow: var(--shadow-panel);
  }

  nav:popover-open {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.9rem 0.8rem;
    animation: arrive var(--quick) var(--ease);
  }

  h2 {
    padding: 0 0.6rem 0.2rem;
  }

  nav button {
    display: flex;
    gap: 1.5rem;
    align-items: baseline;
    justify-content: space-between;
    width: 100%;
    padding: min(0.28rem, 0.45vh) 0.6rem;
    border-radius: var(--radius);
  }

  nav button[aria-disabled='true'] {
    opacity: 0.55;
  }

  nav button:hover {
    background: var(--paper-sunk);
  }
</style>
