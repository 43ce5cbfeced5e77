<!-- @component The round: where cards are played and discarded, the hand and its buttons. -->
<script lang="ts">
  import { rising, type Move } from '../../../../shared/games/malatro/moves.ts';
  import { PLAY_LIMIT, type HandCard } from '../../../../shared/games/malatro/pieces.ts';
  import type { Preview, View } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { isDialogOpen } from '../../../app/dialogs.svelte.ts';
  import { isWriting } from '../../../app/keys.ts';
  import { clearRefusal, showRefusal } from '../../../app/refusal.svelte.ts';
  import { playSound } from '../../../app/sound.ts';
  import Hand from '../../../cards/Hand.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { spoken } from '../../../words/cards.ts';
  import { make } from '../act.ts';
  import Beat from '../art/Beat.svelte';
  import CardFace from '../art/CardFace.svelte';
  import { laidIn, stepOf, type Showing } from '../playback.svelte.ts';
  import { toggled } from '../selection.ts';
  import { sorted, type Order } from '../sorting.ts';
  import type { Bulletin } from '../words/events.ts';
  import { handCardText } from '../words/names.ts';
  import { refusalText } from '../words/refusals.ts';
  import Actions from './Actions.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    /** The position that moves are made in. While a play is scored, `shown` lags behind it. */
    view: View;
    shown: View;
    showing: Showing | null;
    preview: Preview | null;
    hint: Move | null;
    named: readonly string[];
    news: readonly Bulletin[];
    /** Whether the player may move. */
    isOpen: boolean;
    isOver: boolean;
    selection: number[];
    order: Order;
  }

  let {
    view,
    shown,
    showing,
    preview,
    hint,
    named,
    news,
    isOpen,
    isOver,
    selection = $bindable(),
    order = $bindable(),
  }: Props = $props();

  const step = $derived(stepOf(showing));
  const cardHint = $derived.by(() => {
    if (hint?.verb === 'use' && hint.picks.length > 0) return { ...hint, places: hint.picks };
    return hint?.verb === 'play' || hint?.verb === 'discard' ? hint : null;
  });

  function inHand(held: HandCard) {
    const place = view.hand.findIndex(({ id }) => id === held.id);
    const selected = selection.includes(place);
    const counts = selected && preview?.kind === 'known' && preview.counting.includes(place);
    const card = spoken(handCardText(held, shown));
    const label = counts ? t('malatro.card.counting', { card }) : card;
    const hinted = cardHint?.places.includes(place);
    const isNamed = named.includes(held.face?.card ?? '');
    return { id: `card-${held.id}`, label, selected, hinted, named: isNamed, counts, place, held };
  }

  const scored = $derived(showing?.scored);
  const hand = $derived(shown.hand);
  const cards = $derived(
    sorted(hand, order).map((held) => ({ ...inHand(held), ...(scored && laidIn(scored, held)) })),
  );

  const spend = (verb: 'play' | 'discard', places = selection) =>
    make({ verb, places: rising(places) });

  function pick({ place }: { place: number }): boolean | Promise<boolean> {
    if (showing && view.phase !== 'round') return true;
    // The table refuses the move, and says why the cards are out of reach.
    if (!isOpen) return spend('play', [place]);

    const wanted = toggled(selection, place);
    if (wanted.length > Math.max(PLAY_LIMIT, selection.length)) {
      showRefusal(refusalText({ code: 'invalid-play-size', size: wanted.length }));
      return false;
    }
    clearRefusal();
    void playSound('select', 1 + wanted.length / 12);
    selection = wanted;
    return true;
  }

  /** A dragged card takes the selected ones with it. */
  function drop({ place }: { place: number }, target: string): boolean | Promise<boolean> {
    const isPile = target === 'play' || target === 'discard';
    return isPile && place >= 0 ? spend(target, [...selection, place]) : true;
  }

  function onkey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Backspace') return;
    event.preventDefault();
    void spend(event.key === 'Enter' ? 'play' : 'discard');
  }

  /** Delete discards wherever the focus rests, as cards may have been selected by typing. */
  function onkeydown({ key, target, repeat }: KeyboardEvent): void {
    if (key !== 'Delete' || repeat || isWriting(target) || isDialogOpen()) return;
    void spend('discard');
  }
</script>

<svelte:window {onkeydown} />

<div class={['round', { over: isOver }]}>
  <div class="middle">
    <Stage view={shown} {showing} {preview} {news} />
    <div class="tray" data-drop="discard" data-anchor="spent" aria-hidden="true">
      <Icon name="game-icons:card-discard" />
      <span class="label">{t('malatro.round.drag')}</span>
    </div>
  </div>

  <Hand {cards} from="deck" to="spent" onpick={pick} ondrop={drop} dragsSelection {onkey}>
    {#snippet face({ held, counts })}
      <Beat
        step={step?.card?.id === held.id ? step : null}
        side={step?.source === 'card' || step?.source === 'held' ? 'above' : 'none'}
      >
        <CardFace
          face={held.face}
          faceDown={held.faceDown}
          silencedBy={held.silencedBy}
          run={view.run}
        />
      </Beat>
      {#if counts && !held.silencedBy}<span class="counts" aria-hidden="true">
          {t('malatro.card.counts')}
        </span>{/if}
    {/snippet}
  </Hand>

  <Actions view={shown} hint={cardHint} {isOpen} {spend} bind:selection bind:order />
</div>

<style>
  .round {
    --card-width: calc(var(--unit) * 16);
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: calc(var(--unit) * 1.8);
  }

  .middle {
    display: flex;
    gap: calc(var(--unit) * 2);
    align-self: center;
    height: min(100%, var(--unit) * 52);
    padding-bottom: calc(var(--unit) * 5.4);
  }

  .tray {
    display: grid;
    gap: 0.5em;
    align-content: center;
    align-self: center;
    width: calc(var(--unit) * 14.6);
    height: calc(var(--unit) * 20.4);

    border: 1px dashed var(--plum-edge);
    border-radius: calc(var(--unit) * 1.2);
    background: rgb(0 0 0 / 0.16);
    color: rgb(255 255 255 / 0.22);
    text-align: center;
  }

  .tray :global(svg) {
    margin-inline: calc(var(--unit) * 2);
  }

  .tray .label {
    letter-spacing: 0;
    text-transform: none;
  }

  /* Their places stay, so that the last position does not move. */
  .over :global(:is(.tray, .actions)) {
    visibility: hidden;
  }

  .tray:global([data-hovered]) {
    border-color: #fff;
    background: var(--mult);
  }

  .counts {
    position: absolute;
    top: 102%;
    left: 50%;
    z-index: 1;
    padding: 0 0.45em;
    border: 1px solid #fff;
    border-radius: 1em;
    background: var(--chips);
    color: #fff;
    font-size: 0.8em;
    font-weight: 800;
    translate: -50%;
  }
</style>
