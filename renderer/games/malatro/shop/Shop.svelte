<script lang="ts">
  import { rising, type Move } from '../../../../shared/games/malatro/moves.ts';
  import type { Offer } from '../../../../shared/games/malatro/pieces.ts';
  import type { RunView, View } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import Fan from '../../../cards/Fan.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { spoken } from '../../../words/cards.ts';
  import { make } from '../act.ts';
  import CardFace from '../art/CardFace.svelte';
  import HintFlag from '../art/HintFlag.svelte';
  import Papers from '../Papers.svelte';
  import { dollars } from '../words/figures.ts';
  import { faceList } from '../words/names.ts';
  import { refusalText } from '../words/refusals.ts';
  import CardPicker from './CardPicker.svelte';
  import Counter from './Counter.svelte';

  interface Props {
    shop: NonNullable<RunView['shop']>;
    view: View;
    hint: Move | null;
  }

  const { shop, view, hint }: Props = $props();

  /** The place of the offer whose cards are being picked. Any move ends the picking. */
  let picking = $derived.by((): number | null => {
    void shop;
    return null;
  });

  const laidOut = $derived(view.run?.campaign?.cards);
  const hinted = $derived(hint?.verb === 'buy' ? hint : null);
  const change = $derived(picking === null ? undefined : shop.offers[picking]);

  const pay = (offer: number, picks: number[] = []) =>
    make({ verb: 'buy', offer, picks: rising(picks) });

  function buy(offer: Offer, place: number): boolean | Promise<boolean> {
    if (offer.kind !== 'change' || offer.sold || offer.obstacle) return pay(place);
    picking = place;
    return true;
  }
</script>

<section aria-label={t('malatro.shop.title')} tabindex="-1" data-rest data-arrows>
  <header>
    <h2 class="neon">{t('malatro.shop.title')}</h2>
    <p class="purse" aria-hidden="true">
      <Icon name="game-icons:two-coins" />{dollars(view.money)}
    </p>
    <div class="aside">
      {#if laidOut}
        {const label = $derived(t('malatro.shop.laid-out', { cards: faceList(laidOut) }))}
        <div class="laid-out" title={label}>
          <Fan label={spoken(label)} cards={laidOut} spread={0.62}>
            {#snippet face(card)}<CardFace face={card} run={view.run} isSmall />{/snippet}
          </Fan>
        </div>
        <span class="label" aria-hidden="true">{t('malatro.shop.for-charms')}</span>
      {:else}
        <Papers {view} />
      {/if}
    </div>
  </header>
  {#key shop.rerollCost}
    <Counter offers={shop.offers} run={view.run} hinted={hinted?.offer} onchoose={buy} />
  {/key}
  <div class="buttons arriving">
    <button
      class={['key', { idle: shop.rerollCost > view.money }]}
      data-meaning={shop.rerollCost}
      onclick={() => make({ verb: 'reroll' })}
    >
      {t('malatro.shop.reroll', { price: dollars(shop.rerollCost) })}
      {#if hint?.verb === 'reroll'}<HintFlag />{/if}
    </button>
    <button class="key onward" onclick={() => make({ verb: 'begin' })}>
      {t('malatro.move.leave')}
      {#if hint?.verb === 'begin'}<HintFlag />{/if}
    </button>
  </div>
</section>

{#if picking !== null && change?.kind === 'change'}
  {const place = $derived(picking)}
  <CardPicker
    piece={change}
    cards={change.cards.map((face) => ({ face }))}
    run={view.run}
    hinted={place === hinted?.offer ? hinted.picks : []}
    demand={refusalText({ code: 'invalid-pick', picks: change.picks })}
    label={t('malatro.shop.buy-for', { price: dollars(change.price) })}
    onconfirm={(cards) => pay(place, cards)}
    onclose={() => (picking = null)}
  />
{/if}

<style>
  section {
    display: grid;
    grid-template: 'title buttons' auto 'counter counter' minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: calc(var(--unit) * 1.2) calc(var(--unit) * 2);
    align-items: center;
  }

  header {
    display: flex;
    grid-area: title;
    gap: calc(var(--unit) * 2.4);
    align-items: center;
  }

  .purse {
    display: grid;
    grid-template-columns: 0.9em auto;
    gap: 0.15em;
    align-items: center;
    color: var(--money);
    font: 750 calc(var(--type-unit) * 5) / 1 var(--display-font);
  }

  .aside {
    display: flex;
    flex: 1;
    gap: var(--unit);
    align-items: center;
    justify-content: center;
    min-width: 0;
  }

  .laid-out {
    --card-width: calc(var(--unit) * 6);
    flex: 0 1 calc(var(--unit) * 29);
    min-width: 0;
  }

  .aside .label {
    width: min-content;
    letter-spacing: 0;
    line-height: 1;
    text-transform: none;
  }

  /* Where the board is narrow, the cards need all the room. */
  @container (width < 54em) {
    .aside .label {
      position: absolute;
      visibility: hidden;
    }
  }

  .buttons {
    display: flex;
    grid-area: buttons;
    gap: calc(var(--unit) * 1.2);
  }

  .buttons .key {
    padding-inline: 0.7em;
  }
</style>
