<!-- @component One offer of the shop or of a pack: its card, its price and what it does. -->
<script lang="ts">
  import type { Offer } from '../../../../shared/games/malatro/pieces.ts';
  import type { RunView } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import { shake } from '../../../app/motion.ts';
  import { spoken } from '../../../words/cards.ts';
  import CardFace from '../art/CardFace.svelte';
  import RuleText from '../art/RuleText.svelte';
  import FinishNote from '../art/FinishNote.svelte';
  import HintFlag from '../art/HintFlag.svelte';
  import Piece from '../art/Piece.svelte';
  import NewMark from '../career/NewMark.svelte';
  import { dollars, short } from '../words/figures.ts';
  import { offerName, offerText } from '../words/names.ts';

  interface Props {
    offer: Offer;
    run: RunView | null;
    place: number;
    isPack: boolean;
    hinted: boolean;
    /** Answers false if the offer cannot be had. */
    onchoose: () => boolean | Promise<boolean>;
  }

  const { offer, run, place, isPack, hinted, onchoose }: Props = $props();

  const state = $derived(
    offer.sold
      ? t('malatro.shop.sold')
      : offer.obstacle && t(`malatro.shop.obstacle.${offer.obstacle}`),
  );
  const kind = $derived(
    offer.kind === 'joker'
      ? t(`malatro.rarity.${offer.rarity}`)
      : t(`malatro.shop.kind.${offer.kind}`),
  );

  const asides = $props.id();
  const isIdle = $derived(offer.kind === 'charm' && run?.campaign?.idle.includes(offer.id));
  const gain = $derived((app.settings.preview && run?.campaign?.gains[place]) || 0);
  const prospect = $derived.by(() => {
    if (isIdle) return t('malatro.shop.idle');
    return gain
      ? t('malatro.shop.gain', { isGain: gain > 0, size: short(Math.abs(gain), 1e5) })
      : '';
  });

  async function choose(button: HTMLElement): Promise<void> {
    if (!(await onchoose())) shake(button);
  }
</script>

<button
  class={['ware', { sold: offer.sold, barred: state, packed: isPack }]}
  data-kind={offer.kind}
  style:--place={place}
  aria-describedby={asides}
  onclick={(event) => choose(event.currentTarget)}
>
  <span class="for-readers">{t(isPack ? 'malatro.pack.take' : 'malatro.shop.buy')}</span>
  <span class="stand">
    <span class={['art', { playing: offer.kind === 'card' }]} data-anchor="ware-{offer.id}">
      {#if offer.kind === 'card'}
        <CardFace face={offer.face} {run} />
      {:else}
        <Piece piece={offer} />
      {/if}
      <!-- Read out after the offer's name, and not before it. -->
      <span class="asides" id={asides} aria-hidden="true">
        {#if !offer.sold && offer.kind !== 'card' && offer.kind !== 'level' && offer.kind !== 'change'}
          <NewMark kind={offer.kind} id={offer.id} />
        {/if}
        {#if prospect}<span class={['prospect', { idle: isIdle || gain < 0 }]}>
            {prospect}
          </span>{/if}
      </span>
    </span>
  </span>
  <span class="plaque particulars">
    <strong>{spoken(offerName(offer))}</strong>
    <span class="label">{kind}</span>
    <span class="text"><RuleText text={offerText(offer)} /></span>
    {#if offer.kind === 'joker' && offer.finishing}
      <span class="text"><FinishNote finish={offer.finishing} /></span>
    {/if}
    {#if hinted}<HintFlag />{/if}
  </span>
  <span class="price">
    {#if state}<small>{state}</small>{/if}
    {#if isPack && !state}<span aria-hidden="true">{t('malatro.pack.take')}</span>{/if}
    {#if !isPack && !offer.sold}{dollars(offer.price)}{/if}
  </span>
</button>

<style>
  .ware {
    position: relative;
    display: grid;
    grid-row: 1 / 4;
    grid-template-rows: subgrid;
    border-radius: calc(var(--unit) * 1.6);
  }

  .stand {
    /* Measured against the counter, so that all its cards are of one size. */
    --ware-widest: calc(72cqw / var(--count));
    display: grid;
    place-items: end center;
    min-width: min(var(--ware-widest), var(--unit) * 22);
    container-type: size;
  }

  @property --ware-widest {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }

  .art {
    --card-width: min(var(--unit) * var(--largest, 22), var(--ware-widest), 100cqh / 1.45);
    position: relative;
    transform-origin: bottom;
    transition: transform var(--quick) var(--ease);
    animation: stand-up var(--steady) var(--ease) calc(var(--place) * var(--quick) / 3) backwards;
  }

  /* Small enough that its index keeps its size when the text below it grows. */
  .playing {
    --largest: 17;
  }

  .packed .art {
    animation: turn-up calc(var(--steady) * 1.5) var(--ease) calc((var(--place) + 2) * var(--quick))
      backwards;
  }

  .ware:is(:hover, :focus-visible) .art {
    transform: rotate(-3deg) scale(1.06);
  }

  .asides {
    display: contents;
  }

  .prospect {
    position: absolute;
    bottom: 0.7em;
    left: 50%;
    width: max-content;
    max-width: 135%;
    padding: 0.1em 0.4em;
    border-radius: 0.5em;
    background: #0d4f2c;
    color: #fff;
    font-size: 0.78em;
    font-weight: 700;
    line-height: 1.05;
    translate: -50%;
  }

  .idle {
    background: #7c1230;
  }

  .particulars {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-row: 3;
    gap: 0.15em;
    margin-top: calc(var(--unit) * 0.7);
    padding: 0.45em 0.35em 0.55em;
  }

  .ware:hover .particulars {
    border-color: var(--brass-bright);
  }

  strong {
    font: 700 1.05em / 1.05 var(--display-font);
  }

  strong::first-letter {
    text-transform: uppercase;
  }

  .particulars .label {
    font-size: 0.72em;
    letter-spacing: 0.03em;
  }

  .text {
    font-size: 0.92em;
    line-height: 1.12;
  }

  @container (width < 42em) {
    .particulars {
      padding-inline: 0.1em;
    }

    strong {
      font-size: 0.97em;
    }

    .text {
      font-size: 0.85em;
      line-height: 1.05;
    }
  }

  @container (width < 36em) {
    .particulars {
      overflow-wrap: anywhere;
    }
  }

  .price {
    position: relative;
    grid-row: 2;
    place-self: start center;
    padding: 0.05em 0.55em;
    border-radius: 1em;
    background: var(--money);
    box-shadow: 0 0.12em 0.2em rgb(0 0 0 / 0.6);
    color: var(--brass-ink);
    font-size: 1.2em;
    font-weight: 800;
    line-height: 1.1;
  }

  .packed .price {
    margin-top: var(--unit);
  }

  small {
    font-size: 0.68em;
    font-weight: 650;
    white-space: nowrap;
  }

  .barred .price {
    background: #42245a;
    color: #fff;
  }

  .sold .particulars {
    border-style: dashed;
    color: var(--plum-soft);
  }

  .sold .art {
    opacity: 0.14;
  }

  @keyframes stand-up {
    from {
      opacity: 0;
      transform: scale(0.9, 0.3);
    }
  }

  @keyframes turn-up {
    from {
      opacity: 0;
      transform: translate(calc((var(--place) + 1) * -80%), -40%) rotate(-30deg) scale(0.2);
    }
  }
</style>
