<!-- @component The combinations, each with an example and its present value. -->
<script lang="ts">
  import type { Card } from '../../../shared/cards.ts';
  import type { Combination } from '../../../shared/games/malatro/pieces.ts';
  import type { View } from '../../../shared/games/malatro/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import Fan from '../../cards/Fan.svelte';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { cardName } from '../../words/cards.ts';
  import { figure } from '../../words/common.ts';

  const EXAMPLES: Record<Combination, Card[]> = {
    'high-card': ['AS'],
    pair: ['9S', '9H'],
    'two-pair': ['9S', '9H', '4C', '4D'],
    'three-of-a-kind': ['7S', '7H', '7C'],
    straight: ['9D', '8S', '7H', '6C', '5S'],
    flush: ['AH', '9H', '7H', '4H', '2H'],
    'full-house': ['8S', '8H', '8C', '3D', '3S'],
    'four-of-a-kind': ['6S', '6H', '6C', '6D'],
    'straight-flush': ['9S', '8S', '7S', '6S', '5S'],
    'five-of-a-kind': ['5S', '5H', '5C', '5D', '5S'],
    'suited-house': ['8D', '8D', '8D', '3D', '3D'],
    'suited-five': ['AS', 'AS', 'AS', 'AS', 'AS'],
  };

  const { view, onclose }: { view: View; onclose: () => void } = $props();
</script>

<Dialog title={t('malatro.round.combinations')} width={56} {onclose}>
  <ul style:--rows={Math.ceil(view.combinations.length / 2)}>
    {#each view.combinations as { id, level, chips, mult } (id)}
      {const count = $derived(view.kit?.plays[id] ?? 0)}
      <li>
        <p>
          <strong>{t(`combination.${id}`)}</strong>
          {#if view.run}
            <span class={['caption', { raised: level > 1 }]}>
              {t('malatro.round.level', { level })}{#if count > 0},
                {t('malatro.round.times-played', { count })}{/if}
            </span>
          {/if}
        </p>
        <Fan label={EXAMPLES[id].map(cardName).join(', ')} cards={EXAMPLES[id]} spread={0.6}>
          {#snippet face(card)}<PlayingCard {card} />{/snippet}
        </Fan>
        <p class="values">
          <b class="chips">{figure(chips)}</b> × <b class="mult">{figure(mult)}</b>
        </p>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    --card-width: 2.3rem;
    --fan-align: start;
    display: grid;
    grid-template: repeat(var(--rows), auto) / repeat(2, minmax(0, 1fr));
    grid-auto-flow: column;
    gap: 0.35rem 0.8rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem auto;
    gap: 0.4rem;
    align-items: center;
    padding: 0.25rem 0.6rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    line-height: 1.15;
  }

  strong {
    display: block;
    font: 700 1.05rem var(--display-font);
  }

  .raised {
    color: var(--accent);
    font-weight: 750;
  }

  .values {
    font-family: var(--display-font);
    white-space: nowrap;
  }

  b {
    display: inline-block;
    min-width: 2rem;
    padding: 0.15em 0.3em;
    border-radius: 0.3em;
    background: var(--mult);
    color: #fff;
    text-align: center;
  }

  .chips {
    min-width: 2.7rem;
    background: var(--chips);
  }
</style>
