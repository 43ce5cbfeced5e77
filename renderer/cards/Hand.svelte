<!-- @component The player's hand: a fan to click, drag or walk with the arrow keys. -->
<script lang="ts" generics="Item extends HandCard">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../../shared/words/index.ts';
  import { shake } from '../app/motion.ts';
  import { draggable } from './drag.ts';
  import { placeAfterKey, placeOnEntering, type HandCard } from './hand.ts';

  /** Answers false to refuse, which shakes the card. */
  type Verdict = boolean | Promise<boolean>;

  interface Props {
    label?: string;
    cards: readonly Item[];
    /** Draws one card. */
    face: Snippet<[Item]>;
    onpick: (card: Item) => Verdict;
    ondrop?: (card: Item, target: string) => Verdict;
    /** Whether the selected cards go along with a dragged one. */
    dragsSelection?: boolean;
    /**
     * For a hand whose cards Enter plays. Whenever this changes, the focus leaves its card for the
     * hand itself, so that Enter plays no card until the player has gone to one.
     */
    turn?: unknown;
    /** Sees keys first; it takes one by preventing its default. */
    onkey?: (event: KeyboardEvent, card: Item) => void;
    /** The anchors that cards arrive from and leave for. See Travel. */
    from?: string;
    to?: string;
  }

  const {
    label = t('card.your-hand'),
    cards,
    face,
    onpick,
    ondrop,
    dragsSelection = false,
    turn,
    onkey,
    from,
    to,
  }: Props = $props();

  let hand: HTMLElement | undefined;
  let wanted = $state(0);
  let hadFocus = false;

  const held = $derived(cards.filter(({ laidAt }) => laidAt === undefined));
  const cursor = $derived(Math.min(wanted, held.length - 1));

  const buttons = () => [...(hand?.querySelectorAll<HTMLElement>('[data-hand-card]') ?? [])];
  const focusAt = (place: number) => buttons()[place]?.focus();

  function spokenName({ label: card, hinted, named }: Item): string {
    if (hinted) return t('card.hinted', { card });
    return named ? t('hint.named', { card }) : card;
  }

  function companions(): Iterable<HTMLElement> {
    return dragsSelection && hand ? hand.querySelectorAll<HTMLElement>('.selected .traveller') : [];
  }

  $effect.pre(() => {
    void [cards, turn];
    hadFocus = hand?.contains(document.activeElement) ?? false;
  });

  $effect(() => {
    if (turn !== undefined && hadFocus && document.activeElement !== hand) hand?.focus();
  });

  // Where cards are only selected, the neighbour of one that leaves takes its focus.
  $effect(() => {
    void cards;
    const isLost = hadFocus && !hand?.querySelector('[data-hand-card]:focus');
    if (isLost && turn === undefined) focusAt(untrack(() => cursor));
  });

  async function heed(card: Item, verdict: Verdict): Promise<void> {
    if (!(await verdict)) shake(hand?.querySelector(`[data-card="${card.id}"]`));
  }

  /** A card that is played by a click takes no focus: removing it would cost a layout of its own. */
  function onmousedown(event: MouseEvent, place: number): void {
    if (turn === undefined || !held[place]?.playable) return;
    event.preventDefault();
    wanted = place;
    hand?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const card = event.target === hand ? undefined : held[cursor];
    if (card && !event.defaultPrevented) onkey?.(event, card);
    if (event.defaultPrevented) return;

    const next = card
      ? placeAfterKey(event.key, cursor, held)
      : placeOnEntering(event.key, cursor, held);
    if (next === undefined) return;
    event.preventDefault();
    focusAt(next);
  }
</script>

<div
  class="hand"
  role="toolbar"
  aria-label={label}
  tabindex="-1"
  data-rest={turn === undefined ? undefined : ''}
  bind:this={hand}
  {onkeydown}
>
  {#each cards as card (card.id)}
    {const place = $derived(held.indexOf(card))}
    {const isLaid = $derived(place < 0)}
    <button
      class={{
        playable: card.playable,
        selected: card.selected,
        hinted: card.hinted,
        named: card.named && !card.hinted,
        apart: card.apart,
        faint: card.faint,
        laid: isLaid,
        last: place === held.length - 1,
      }}
      style:--laid-at={card.laidAt}
      aria-hidden={isLaid || undefined}
      aria-pressed={card.selected}
      tabindex={place === cursor ? 0 : -1}
      data-hand-card={isLaid ? undefined : ''}
      onfocus={({ currentTarget }) => (wanted = Math.max(0, buttons().indexOf(currentTarget)))}
      onmousedown={(event) => onmousedown(event, place)}
      onclick={() => isLaid || heed(card, onpick(card))}
    >
      <span class="for-readers">
        {spokenName(card)}
      </span>
      <span
        class="traveller"
        aria-hidden="true"
        data-card={card.id}
        data-from={from}
        data-to={to}
        {@attach ondrop && draggable((target) => heed(card, ondrop(card, target)), companions)}
      >
        <span class="face">
          {@render face(card)}
          {#if card.hinted}<span class="flag">{t('common.hint')}</span>{/if}
        </span>
      </span>
    </button>
  {/each}
</div>

<style>
  /* Not inherited, or each change would restyle all that is drawn on the card. */
  @property --lift {
    syntax: '<number>';
    inherits: false;
    initial-value: 0;
  }

  @property --laid-at {
    syntax: '<number>';
    inherits: false;
    initial-value: 0;
  }

  .hand {
    display: flex;
    justify-content: center;
    min-width: 0;
    height: calc(var(--card-width) * 1.4);
    outline: none;
  }

  /* A line under the card that the arrow keys go to, where a ring would say that Enter plays it. */
  .hand:focus-visible button[tabindex='0'] {
    box-shadow: 0 0.45rem 0 -0.2rem var(--focus);
  }

  /* Each button is the strip of its card that shows; the strips narrow to make a fan. */
  button {
    flex: 0 1 calc(var(--card-width) * 1.07);
    min-width: 0;
    outline: none;
    touch-action: none;
  }

  .last {
    flex: 0 0 var(--card-width);
  }

  .laid {
    position: absolute;
    position-anchor: --laid;
    top: calc(anchor(center) - var(--card-width) * 0.7);
    left: calc(anchor(center) + var(--card-width) * (var(--laid-at) * 1.1 - 0.5));
  }

  .apart {
    margin-left: calc(var(--card-width) * 0.3);
  }

  .traveller {
    position: relative;
    display: block;
    width: var(--card-width);
  }

  /*
   * Layers of their own, so that a card is drawn once and then only moved. The idle scale is for
   * its SVG text, which is drawn afresh when a box around it gains or loses a transform.
   */
  .traveller,
  .face {
    scale: 1;
    will-change: transform;
  }

  .traveller:global([data-dragged]) {
    z-index: 45;
    cursor: grabbing;
  }

  .face {
    position: relative;
    display: block;
    border-radius: calc(var(--card-width) * 0.075);
    /* In whole pixels: a card that lies between two is blurred, and slow to draw. */
    translate: 0 round(var(--card-width) * var(--lift) * -1, 1px);
    transition: translate var(--quick) var(--ease);
  }

  button:hover .face,
  button:focus-visible .face {
    --lift: 0.04;
  }

  /* The ring has its own layer too, so that it comes and goes without the card being redrawn. */
  button:is(.playable, .selected, .hinted, .named, :focus-visible) .face::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    will-change: transform;
  }

  button.playable .face {
    --lift: 0.17;
  }

  button.playable:is(:hover, :focus-visible) .face {
    --lift: 0.21;
  }

  .hand button.selected .face {
    --lift: 0.27;
  }

  /* A press is answered in its own frame, before the table has heard of it. */
  button:active .traveller {
    translate: 0 3px;
  }

  .playable .face::after {
    box-shadow: 0 0 0 calc(var(--card-width) * 0.035) var(--brass);
  }

  .selected .face::after {
    box-shadow: 0 0 0 calc(var(--card-width) * 0.05) var(--brass-bright);
  }

  .hinted .face::after {
    box-shadow: 0 0 0 calc(var(--card-width) * 0.055) var(--hint);
  }

  .named .face::after {
    outline: calc(var(--card-width) * 0.045) dashed var(--hint);
    outline-offset: calc(var(--card-width) * 0.02);
  }

  .faint .face {
    opacity: 0.5;
  }

  /* The card keeps its place in the fan: brought to the front, it would hide the next one's index. */
  button:focus-visible .face::after {
    outline: 0.25rem solid var(--focus);
    outline-offset: 0.15rem;
  }

  .flag {
    position: absolute;
    bottom: 100%;
    left: 0;
    z-index: 1;
    padding: 0 0.4em;
    border-radius: 0.3em 0.3em 0 0;
    background: var(--hint);
    color: #04262a;
    font-size: 0.8rem;
    font-weight: 800;
  }
</style>
