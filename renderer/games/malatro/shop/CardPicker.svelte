<!-- @component Chooses the cards that a change to the deck is bought for. -->
<script lang="ts">
  import type { Offer } from '../../../../shared/games/malatro/pieces.ts';
  import type { RunView } from '../../../../shared/games/malatro/types.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import { playSound } from '../../../app/sound.ts';
  import Fan from '../../../cards/Fan.svelte';
  import Hand from '../../../cards/Hand.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { spoken } from '../../../words/cards.ts';
  import CardFace from '../art/CardFace.svelte';
  import Effect from '../art/Effect.svelte';
  import { toggled } from '../selection.ts';
  import { dollars, faceLabel, faceList } from '../words/names.ts';
  import { refusalText } from '../words/refusals.ts';

  interface Props {
    offer: Extract<Offer, { kind: 'change' }>;
    run: RunView | null;
    hinted: readonly number[];
    onbuy: (places: number[]) => Promise<boolean>;
    onclose: () => void;
  }

  const { offer, run, hinted, onbuy, onclose }: Props = $props();

  let picked = $state<number[]>([]);
  let problem = $state('');

  const cards = $derived(
    offer.cards.map((card, place) => ({
      id: `pick-${place}`,
      label: spoken(faceLabel(card)),
      selected: picked.includes(place),
      hinted: hinted.includes(place),
      card,
      place,
    })),
  );
  const results = $derived(offer.results.filter((_, place) => picked.includes(place)).flat());

  function allow(isFine: boolean): boolean {
    problem = isFine ? '' : refusalText({ code: 'invalid-pick', picks: offer.picks });
    void playSound(isFine ? 'select' : 'refuse');
    return isFine;
  }

  function pick({ place }: { place: number }): boolean {
    const wanted = offer.picks === 1 ? [place] : toggled(picked, place);
    if (wanted.length <= offer.picks) picked = wanted;
    return allow(wanted.length <= offer.picks);
  }

  async function buy(): Promise<void> {
    // If the table refuses, its reason is written behind this dialog.
    if (allow(picked.length > 0) && !(await onbuy(picked))) onclose();
  }

  const focusHand = (element: HTMLElement) =>
    element.querySelector('button')?.setAttribute('data-first-focus', '');
</script>

<Dialog title={say(offer.name)} width={36} {onclose}>
  <p><Effect text={offer.text} />.</p>
  <div class="cards" {@attach focusHand}>
    <Hand label={t('malatro.shop.choose-from')} {cards} onpick={pick}>
      {#snippet face({ card })}<CardFace face={card} {run} />{/snippet}
    </Hand>
  </div>
  <div class="results">
    {#if results.length > 0}
      <span class="eyebrow">{t('malatro.shop.deck-gets')}</span>
      <Fan label={spoken(faceList(results))} cards={results} spread={1.1}>
        {#snippet face(card)}<CardFace face={card} {run} />{/snippet}
      </Fan>
    {:else}
      <span class="caption">
        {picked.length > 0 ? t('malatro.shop.deck-loses') : t('malatro.shop.choose')}
      </span>
    {/if}
  </div>

  {#snippet actions()}
    <p class="problem" role="alert">{problem}</p>
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button primary" onclick={buy}>
      {t('malatro.shop.buy-for', { price: dollars(offer.price) })}
    </button>
  {/snippet}
</Dialog>

<style>
  .cards {
    --card-width: 5.6rem;
    padding-top: 2.2rem;
  }

  .results {
    --card-width: 4.2rem;
    display: grid;
    gap: 0.3rem;
    align-content: center;
    height: 7.4rem;
    text-align: center;
  }

  .problem {
    flex: 1;
    align-self: center;
    color: var(--bad);
    font-size: 0.88rem;
    font-weight: 650;
  }
</style>
