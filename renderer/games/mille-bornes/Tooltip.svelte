<!-- @component Says what the card under the pointer or the focus does. Cards are marked `data-tip`. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { isCard, type Card } from '../../../shared/games/mille-bornes/cards.ts';
  import { ASIDE_MS } from '../../app/motion.ts';
  import { getRightOfWay } from './house.ts';
  import { nameOf, purposeOf } from './words/cards.ts';

  interface Props {
    /** Whenever this changes, so may the card that the tip is about. */
    watch: unknown;
    /** Whether the space under the hand is in use. */
    muted: boolean;
    /** Told which card of the hand the tip is about. */
    onaim: (card: Card | null) => void;
  }

  const { watch, muted, onaim }: Props = $props();
  const id = $props.id();
  const rightOfWay = getRightOfWay();

  let layer: HTMLElement | undefined;
  let width = $state(0);
  let tip = $state.raw<{ card: Card; x: number; y: number; holder: Element | null } | null>(null);

  let hovering: ReturnType<typeof setTimeout> | undefined;

  function show(element: HTMLElement | null): void {
    clearTimeout(hovering);
    const card = element?.dataset.tip;
    if (!element?.isConnected || !layer || !isCard(card)) return hide();
    // A card in the hand lifts, but its button stays where it is.
    const holder = element.closest('[data-hand-card]');
    const { left, width, bottom } = (holder ?? element).getBoundingClientRect();
    const origin = layer.getBoundingClientRect();
    tip = { card, x: left + width / 2 - origin.left, y: bottom - origin.top, holder };
    onaim(holder ? card : null);
  }

  function hide(): void {
    clearTimeout(hovering);
    tip = null;
    onaim(null);
  }

  /** It waits, because a card that is played uncovers the next. */
  function onpointerover({ target, buttons }: PointerEvent): void {
    if (buttons !== 0 || !(target instanceof Element)) return;
    clearTimeout(hovering);
    hovering = setTimeout(() => show(target.closest('[data-tip]')), ASIDE_MS);
  }

  /** A press lights the card's pile at once, and puts the words away. */
  function onpointerdown({ target }: PointerEvent): void {
    if (target instanceof Element) show(target.closest('[data-tip]'));
    tip = null;
  }

  function showFocused(): void {
    show(document.querySelector('button:focus-visible [data-tip]'));
  }

  /** A press focuses its card too, which must leave that card's pile lit for the drag. */
  function onfocusin({ target }: FocusEvent): void {
    if (target instanceof Element && target.matches(':focus-visible')) showFocused();
  }

  $effect(() => {
    void watch;
    untrack(showFocused);
  });

  $effect(() => {
    const holder = muted ? null : tip?.holder;
    holder?.setAttribute('aria-describedby', id);
    return () => holder?.removeAttribute('aria-describedby');
  });

  onDestroy(() => clearTimeout(hovering));
</script>

<svelte:window onresize={showFocused} />
<svelte:document
  {onpointerover}
  {onfocusin}
  {onpointerdown}
  onkeydown={({ key }) => key === 'Escape' && hide()}
/>

<div class="layer" bind:this={layer}>
  {#if tip && !muted}
    <p
      {id}
      role="tooltip"
      bind:offsetWidth={width}
      style:top="{tip.y}px"
      style:left="clamp(1%, {tip.x - width / 2}px, 99% - {width}px)"
    >
      <strong>{nameOf(tip.card)}</strong>
      {purposeOf(tip.card, rightOfWay())}
    </p>
  {/if}
</div>

<style>
  .layer {
    position: absolute;
    inset: 0;
    z-index: 42;
    pointer-events: none;
  }

  p {
    position: absolute;
    margin-top: calc(var(--u) * 0.9);
    padding: 0.1em 0.7em;
    border-radius: 0.4em;
    background: var(--poster-ink);
    color: light-dark(#fffaeb, #16264a);
    white-space: nowrap;
  }

  strong {
    margin-right: 0.3em;
    color: light-dark(#ffd970, #a5161c);
  }
</style>
