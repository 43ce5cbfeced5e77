<script lang="ts">
  import { phrase } from '../../../shared/words/messages.ts';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import Piece from './art/Piece.svelte';

  const CARDS = [
    ['AD', -2],
    ['KD', -1],
    ['JD', 2],
    ['QD', 1],
  ] as const;

  const JOKER = {
    id: 'joker',
    name: phrase('malatro.any-joker'),
    art: 'game-icons:jester-hat',
    family: 'multiplying',
    rarity: 'rare',
  } as const;
</script>

{#each CARDS as [card, place] (card)}
  <div style:--place={place}><PlayingCard {card} /></div>
{/each}
<div class="joker"><Piece piece={JOKER} named /></div>
<p><b class="chips">151</b> × <b class="mult">23</b></p>

<style>
  div {
    --card-width: min(29cqw, 38cqh);
    position: absolute;
    top: 40%;
    left: 50%;
    translate: -50% -50%;
    rotate: calc(var(--place, 0) * 17deg);
    transform-origin: 50% 175%;
  }

  .joker {
    --card-width: min(35cqw, 45cqh);
  }

  p {
    position: absolute;
    inset: auto 0 9%;
    color: #fff;
    font: 750 min(10cqw, 12cqh) var(--display-font);
    text-align: center;
    rotate: -3deg;
  }

  b {
    padding: 0.05em 0.45em;
    border-radius: 0.25em;
    box-shadow: 0 0.12em 0 rgb(0 0 0 / 0.5);
  }

  .chips {
    background: var(--chips);
  }

  .mult {
    background: var(--mult);
  }
</style>
