<!-- @component The end of a game or of a part of it: a headline, the figures, and ways to go on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../cards/focus.ts';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    headline: string;
    look: 'triumph' | 'plain';
    /** The panel takes it, and no button: someone tapping Enter would never see the result. */
    takesFocus: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  const { label, headline, look, takesFocus, children, actions }: Props = $props();
</script>

<section
  class={['paper', look]}
  aria-label={label}
  tabindex="-1"
  data-arrows
  {@attach takesFocus && takeFocus}
>
  <div class="banner">
    {#if look === 'triumph'}<Icon name="game-icons:laurels-trophy" />{/if}
    <h2>{headline}</h2>
  </div>
  <!-- It may scroll, so the keyboard must be able to reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" role="group" aria-label={headline} tabindex="0">{@render children()}</div>
  <div class="actions arriving">{@render actions?.()}</div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: clip;
    animation: arrive var(--steady) var(--ease);
  }

  .banner {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: center;
    padding: min(0.9rem, 1.3vh) 0.7rem;
    border-bottom: 1px solid var(--rule);
    text-align: center;
  }

  h2 {
    font-size: 1.2rem;
  }

  .triumph {
    border: 2px solid var(--brass);
    box-shadow: 0 0 1.2rem rgb(247 220 150 / 0.5);
  }

  .triumph .banner {
    background:
      repeating-conic-gradient(at 50% 130%, rgb(255 255 255 / 0.22) 0 6deg, transparent 0 12deg),
      var(--brass);
    color: var(--brass-ink);
  }

  .triumph h2 {
    font-size: min(1.9rem, 4.4vh);
    font-weight: 800;
  }

  .banner :global(svg) {
    flex: none;
    width: 8.5vh;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: min(0.7rem, 1.2vh);
    padding: min(0.7rem, 1.2vh) 0.7rem 0;
    overflow-y: auto;
    font-size: 0.95rem;
    outline-offset: -0.2rem;
    scrollbar-width: thin;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    padding: min(0.7rem, 1.2vh) 0.7rem;
  }

  .actions :global(.button) {
    flex: 1 1 40%;
    padding-block: min(0.45em, 0.7vh);
  }
</style>
