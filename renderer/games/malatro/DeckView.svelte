<!-- @component What is left to draw, suit by suit. Only cheats and reviews know its order. -->
<script lang="ts">
  import { rankOf, suitOf, type Rank } from '../../../shared/cards.ts';
  import type { Face } from '../../../shared/games/malatro/pieces.ts';
  import type { View } from '../../../shared/games/malatro/types.ts';
  import { say, t } from '../../../shared/words/index.ts';
  import Fan from '../../cards/Fan.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { rankIndex, spoken } from '../../words/cards.ts';
  import CardFace from './art/CardFace.svelte';
  import RuleText from './art/RuleText.svelte';
  import { RANK_ORDER, SUIT_ORDER } from './sorting.ts';
  import { faceLabel } from './words/names.ts';

  const ROW_LENGTH = 26;

  const { view, onclose }: { view: View; onclose: () => void } = $props();

  const { unseen, pile, pileCount, run } = $derived(view);
  const faceDown = $derived(unseen.length - pileCount);
  const finishes = $derived(
    Object.values(run?.enhancements ?? {}).filter(({ id }) =>
      view.deck.some(({ enhancement }) => enhancement === id),
    ),
  );

  const listOf = (cards: readonly Face[]) => spoken(cards.map(faceLabel).join(', '));
  const ofRank = (cards: readonly Face[], rank: Rank) =>
    cards.filter(({ card }) => rankOf(card) === rank);
</script>

<Dialog
  title={t('malatro.deck.title', { left: pileCount, size: view.deck.length })}
  width={56}
  {onclose}
>
  {#if pile}
    <div class="rows">
      <h3 class="eyebrow">{t('malatro.deck.in-order')}</h3>
      {#each { length: Math.ceil(pile.length / ROW_LENGTH) }, row (row)}
        {const first = $derived(row * ROW_LENGTH)}
        {const cards = $derived(pile.slice(first, first + ROW_LENGTH))}
        <Fan
          label={t('malatro.deck.row', { first: first + 1, cards: listOf(cards) })}
          {cards}
          spread={1.06}
        >
          {#snippet face(card)}<CardFace face={card} {run} />{/snippet}
        </Fan>
      {/each}
    </div>
  {/if}

  <div class="rows suits">
    {#each SUIT_ORDER as suit (suit)}
      {const cards = $derived(unseen.filter(({ card }) => suitOf(card) === suit))}
      <p><b>{cards.length}</b> {t(`suit.${suit}`)}</p>
      <div
        class="ranks"
        role="img"
        aria-label={t('malatro.deck.suit', {
          suit: t(`suit.${suit}`),
          count: cards.length,
          cards: listOf(cards),
        })}
      >
        {#each RANK_ORDER as rank (rank)}
          <div class="place">
            {#each ofRank(cards, rank) as face, twin (twin)}
              <span><CardFace {face} {run} /></span>
            {/each}
          </div>
        {/each}
      </div>
    {/each}

    <dl class="ranks" aria-label={t('malatro.deck.ranks')}>
      {#each RANK_ORDER as rank (rank)}
        <div>
          <dt>{rankIndex(rank)}</dt>
          <dd>×{ofRank(unseen, rank).length}</dd>
        </div>
      {/each}
    </dl>
  </div>

  {#if faceDown > 0}
    <p class="caption">{t('malatro.deck.face-down', { count: faceDown })}</p>
  {/if}
  {#if finishes.length > 0}
    <ul>
      {#each finishes as { id, name, text } (id)}<li>
          <b>{say(name)}:</b>
          <RuleText {text} />
        </li>{/each}
    </ul>
  {/if}
</Dialog>

<style>
  .rows {
    --card-width: 3.3rem;
    --fan-align: start;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    align-items: center;
  }

  .suits {
    grid-template-columns: 7rem minmax(0, 1fr);
  }

  .suits b,
  dt {
    font: 700 1.2rem var(--display-font);
  }

  .ranks {
    --card-width: 7.2cqw;
    display: grid;
    grid-column: 2;
    grid-template-columns: repeat(13, minmax(0, 1fr));
    column-gap: 0.15rem;
    container-type: inline-size;
  }

  /* Twins share a place, each a little to the right of the last. */
  .place {
    display: flex;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: 0.25rem;
    background: var(--paper-sunk);
  }

  .place span {
    flex: 1 1 0;
    min-width: 0;
  }

  .place:has(span + span) {
    --card-width: 5cqw;
    align-self: center;
    width: auto;
  }

  .place span:last-child {
    flex: 0 0 var(--card-width);
  }

  dl div {
    display: flex;
    gap: 0.15em;
    justify-content: center;
    align-items: baseline;
  }

  dd {
    color: var(--ink-soft);
    font-family: var(--display-font);
  }
</style>
