<script lang="ts">
  import { rising, type Move } from '../../../../shared/games/malatro/moves.ts';
  import type { Offer } from '../../../../shared/games/malatro/pieces.ts';
  import type { RunView, View } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { make } from '../act.ts';
  import HintFlag from '../art/HintFlag.svelte';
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

<section aria-label={t('malatro.shop.title')} tabindex="-1" data-rest>
  <h2>{t('malatro.shop.title')}</h2>
  <div class="wares arriving">
    {#each shop.offers as offer, place (`${shop.rerollCost} ${place}`)}
      <Ware {offer} hinted={place === hinted?.offer} onbuy={() => buy(offer, place)} />
    {/each}
  </div>
  <div class="buttons arriving">
    <button class="button" aria-haspopup="dialog" onclick={() => (showsLevels = true)}>
      {t('malatro.round.combinations')}
    </button>
    <button
      class={['key', { idle: shop.rerollCost > view.money }]}
      data-meaning={shop.rerollCost}
      onclick={() => make({ verb: 'reroll' })}
    >
      {t('malatro.shop.reroll', { price: dollars(shop.rerollCost) })}
      {#if hint?.verb === 'reroll'}<HintFlag />{/if}
    </button>
    <button class="key leave" onclick={() => make({ verb: 'begin' })}>
      {t('malatro.move.leave')}
      {#if hint?.verb === 'begin'}<HintFlag />{/if}
    </button>
  </div>
</section>

{#if picking !== null && change?.kind === 'change'}
  {const place = $derived(picking)}
  <CardPicker
    offer={change}
    run={view.run}
    hinted={place === hinted?.offer ? hinted.picks : []}
    onbuy={(cards) => pay(place, cards)}
    onclose={() => (picking = null)}
  />
{/if}

{#if showsLevels}
  <Dialog title={t('malatro.round.combinations')} width={40} onclose={() => (showsLevels = false)}>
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
    font-size: calc(var(--type-unit) * 5.4);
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
