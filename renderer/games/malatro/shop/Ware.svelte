<!-- @component One offer of the shop. -->
<script lang="ts">
  import type { Offer } from '../../../../shared/games/malatro/pieces.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import { phrase } from '../../../../shared/words/messages.ts';
  import { shake } from '../../../app/motion.ts';
  import Effect from '../art/Effect.svelte';
  import HintFlag from '../art/HintFlag.svelte';
  import Piece from '../art/Piece.svelte';
  import { dollars, product } from '../words/names.ts';

  interface Props {
    offer: Offer;
    hinted: boolean;
    /** Answers false if the offer cannot be had. */
    onbuy: () => boolean | Promise<boolean>;
  }

  const { offer, hinted, onbuy }: Props = $props();

  const state = $derived(
    offer.sold
      ? t('malatro.shop.sold')
      : offer.obstacle && t(`malatro.shop.obstacle.${offer.obstacle}`),
  );

  const text = $derived(
    offer.kind === 'level'
      ? phrase('malatro.shop.level', {
          text: offer.text,
          from: product(offer.from),
          to: product(offer.to),
        })
      : offer.text,
  );

  async function buy(button: HTMLElement): Promise<void> {
    if (!(await onbuy())) shake(button);
  }
</script>

<button
  class={['plaque', 'ware', offer.kind, { sold: offer.sold, barred: state }]}
  onclick={(event) => buy(event.currentTarget)}
>
  <span class="for-readers">{t('malatro.shop.buy')}</span>
  <span class="art" data-anchor="ware-{offer.id}"><Piece piece={offer} /></span>
  <strong>{say(offer.name)}</strong>
  <span class="text"> <Effect {text} /></span>
  <span class="tags">
    {#if offer.kind === 'joker'}<span class="label">
        {t(`malatro.rarity.${offer.rarity}`)}
      </span>{/if}
    <span class="price">
      {#if state}<small>{state}</small>{/if}
      {#if !offer.sold}{dollars(offer.price)}{/if}
    </span>
  </span>
  {#if hinted}<HintFlag />{/if}
</button>

<style>
  .ware {
    --card-width: calc(var(--unit) * 8.2);
    position: relative;
    display: grid;
    grid-template: 'art name tags' auto 'art text text' 1fr / auto minmax(0, 1fr) auto;
    grid-column: span 3;
    gap: 0.1em 0.6em;
    padding: var(--unit);
    text-align: left;
    animation: arrive var(--steady) var(--ease);
  }

  .joker {
    --card-width: calc(var(--unit) * 12.6);
    grid-template: 'name name' auto 'art text' 1fr 'tags tags' auto / auto minmax(0, 1fr);
    grid-column: span 2;
  }

  .ware:hover {
    border-color: var(--brass-bright);
  }

  .art {
    grid-area: art;
    align-self: center;
    transition: transform var(--quick) var(--ease);
  }

  .ware:hover .art {
    transform: rotate(-4deg) scale(1.06);
  }

  strong {
    grid-area: name;
    font: 700 1.12em var(--display-font);
  }

  .text {
    grid-area: text;
    align-self: center;
    font-size: 0.92em;
    line-height: 1.15;
  }

  .tags {
    display: flex;
    grid-area: tags;
    align-items: center;
    justify-content: space-between;
  }

  .price {
    padding: 0 0.55em;
    border-radius: 1em;
    background: var(--money);
    color: var(--brass-ink);
    font-size: 1.1em;
    font-weight: 800;
    white-space: nowrap;
  }

  small {
    font-size: 0.75em;
    font-weight: 650;
  }

  .barred .price {
    background: #42245a;
    color: #fff;
  }

  .sold {
    border-style: dashed;
    color: var(--plum-soft);
  }

  .sold .art {
    opacity: 0.2;
  }
</style>
