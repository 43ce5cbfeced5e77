<!-- @component Offers that stand in a row, each above its card of particulars. -->
<script lang="ts">
  import type { Offer } from '../../../../shared/games/malatro/pieces.ts';
  import type { RunView } from '../../../../shared/games/malatro/types.ts';
  import { say } from '../../../../shared/words/index.ts';
  import { offerText } from '../words/names.ts';
  import Ware from './Ware.svelte';

  /** An offer's width is this, plus one for each letter of its text. */
  const BASE_SHARE = 70;

  interface Props {
    offers: readonly Offer[];
    run: RunView | null;
    /** What a pack holds has no price, and lies in its light instead of on the shop's wood. */
    isPack?: boolean;
    hinted: number | undefined;
    /** Answers false if the offer cannot be had. */
    onchoose: (offer: Offer, place: number) => boolean | Promise<boolean>;
  }

  const { offers, run, isPack = false, hinted, onchoose }: Props = $props();

  function shareOf(offer: Offer): number {
    const finish = offer.kind === 'joker' && offer.finishing ? say(offer.finishing.text) : '';
    return BASE_SHARE + (isPack ? 0 : say(offerText(offer)).length + finish.length);
  }

  const columns = $derived(offers.map((offer) => `minmax(min-content, ${shareOf(offer)}fr)`));
</script>

<div
  class={['counter', 'arriving', isPack ? 'pack' : 'shop']}
  style:grid-template-columns={columns.join(' ')}
  style:--count={offers.length}
>
  {#each offers as offer, place (place)}
    <Ware
      {offer}
      {run}
      {place}
      {isPack}
      hinted={place === hinted}
      onchoose={() => onchoose(offer, place)}
    />
  {/each}
</div>

<style>
  .counter {
    position: relative;
    display: grid;
    grid-area: counter;
    grid-template-rows: minmax(calc(var(--unit) * 9), 1fr) auto auto;
    column-gap: calc(var(--unit) * 0.8);
    height: min(100%, var(--unit) * 80);
    padding: calc(var(--unit) * 1.6) var(--unit) var(--unit);
    border-radius: calc(var(--unit) * 2);
    container-type: inline-size;
  }

  .shop {
    background: radial-gradient(ellipse 70% 60% at 50% 25%, rgb(255 200 150 / 0.22), transparent)
      rgb(20 6 32 / 0.4);
  }

  /* The wooden front, with its brass rail. */
  .shop::before {
    content: '';
    position: absolute;
    inset: calc(var(--unit) * -1.2) calc(var(--unit) * -1) calc(var(--unit) * -1);
    grid-row: 2 / 4;
    border-radius: var(--unit) var(--unit) calc(var(--unit) * 2) calc(var(--unit) * 2);
    background:
      linear-gradient(
        #8a5326,
        #b97c3d calc(var(--unit) * 2.6),
        #f3d38a 0 calc(var(--unit) * 3.2),
        #0008 0,
        transparent calc(var(--unit) * 6)
      ),
      repeating-linear-gradient(90deg, #0002 0 1px, transparent 0 calc(var(--unit) * 7)), #51290f;
    box-shadow: var(--shadow-panel);
  }

  .pack {
    padding-inline: max(var(--unit), 50% - var(--count) * var(--unit) * 20);
    column-gap: calc(var(--unit) * 1.6);
    background:
      radial-gradient(ellipse 50% 55% at 50% 35%, rgb(255 214 140 / 0.4), transparent),
      repeating-conic-gradient(at 50% 45%, rgb(255 220 160 / 0.07) 0 6deg, transparent 0 12deg),
      rgb(20 6 32 / 0.4);
  }
</style>
