<script lang="ts">
  import type { Offer } from '../../../../shared/games/malatro/pieces.ts';
  import type { RunView, View } from '../../../../shared/games/malatro/types.ts';
  import { makeMove } from '../../../app/moves.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import HintFlag from '../art/HintFlag.svelte';
  import { withCards, type Move } from '../notation.ts';
  import Paytable from '../round/Paytable.svelte';
  import { dollars } from '../words/names.ts';
  import CardPicker from './CardPicker.svelte';
  import Ware from './Ware.svelte';

  interface Props {
    shop: NonNullable<RunView['shop']>;
    view: View;
    hint: Move | null;
  }

  const { shop, view, hint }: Props = $props();

  let showsLevels = $state(false);
  /** The place of the offer whose cards are being picked. Any move ends the picking. */
  let picking = $derived.by((): number | null => {
    void shop;
    return null;
  });

  const [hintedPlace, ...hintedCards] = $derived(hint?.verb === 'buy' ? hint.places : []);
  const change = $derived(picking === null ? undefined : shop.offers[picking]);

  function buy(offer: Offer, place: number): boolean | Promise<boolean> {
    if (offer.kind !== 'change' || offer.sold || offer.obstacle) return makeMove(`buy ${place}`);
    picking = place;
    return true;
  }

  /** The hand has just gone, and Tab should lead on from here. */
  function takeFocus(section: HTMLElement): void {
    if (document.activeElement === document.body) section.focus();
  }
</script>

<section aria-label="Shop" tabindex="-1" {@attach takeFocus}>
  <h2>Shop</h2>
  <div class="wares">
    {#each shop.offers as offer, place (`${shop.rerollCost} ${place}`)}
      <Ware {offer} hinted={place === hintedPlace} onbuy={() => buy(offer, place)} />
    {/each}
  </div>
  <div class="buttons">
    <button class="button" aria-haspopup="dialog" onclick={() => (showsLevels = true)}>
      Combinations
    </button>
    <button
      class={['key', { idle: shop.rerollCost > view.money }]}
      onclick={() => makeMove('reroll')}
    >
      Reroll {dollars(shop.rerollCost)}
      {#if hint?.verb === 'reroll'}<HintFlag />{/if}
    </button>
    <button class="key leave" onclick={() => makeMove('begin')}>
      Leave the shop
      {#if hint?.verb === 'begin'}<HintFlag />{/if}
    </button>
  </div>
</section>

{#if change?.kind === 'change'}
  <CardPicker
    offer={change}
    run={view.run}
    hinted={picking === hintedPlace ? hintedCards : []}
    onbuy={(cards) => makeMove(withCards(`buy ${picking}`, cards))}
    onclose={() => (picking = null)}
  />
{/if}

{#if showsLevels}
  <Dialog title="Combinations" width={40} onclose={() => (showsLevels = false)}>
    <div class="cloth lamplit"><Paytable {view} /></div>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template: 'title buttons' auto 'wares wares' minmax(0, 1fr) / 1fr auto;
    gap: calc(var(--unit) * 1.4);
    align-items: center;
    outline: none;
  }

  h2 {
    grid-area: title;
    color: #ffe3f4;
    font-size: calc(var(--unit) * 5.4);
    font-style: italic;
    letter-spacing: 0.04em;
    line-height: 1;
    text-shadow:
      0 0 0.12em #ff5fb8,
      0 0 0.45em #ff2e9f;
  }

  section:focus-visible h2 {
    text-decoration: underline 0.2rem var(--focus);
  }

  .buttons {
    display: flex;
    grid-area: buttons;
    gap: calc(var(--unit) * 1.4);
  }

  .leave {
    --key: var(--chips);
  }

  .wares {
    display: grid;
    grid-area: wares;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--unit);
    height: 100%;
  }

  .cloth {
    padding: 0.6rem;
    border-radius: var(--radius);
    background: #3c1450;
  }
</style>
