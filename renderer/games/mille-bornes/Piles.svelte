<!-- @component A car's four places, as items of its parent's grid, which has an area for each. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { DISTANCES, isHazard } from '../../../shared/games/mille-bornes/cards.ts';
  import type { Car } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { figure } from '../../words/common.ts';
  import type { Piece, Tableau, Zone } from './layout.ts';
  import Safeties from './Safeties.svelte';
  import Stack from './Stack.svelte';
  import { pileTexts } from './words/table.ts';

  interface Props {
    car: Car;
    tableau: Tableau;
    /** The pile that the hinted card goes on. */
    hinted: Zone | undefined;
    /** The pile that the card under the pointer goes on. */
    aimed: Zone | undefined;
    /** With room for it, each pile has a title, and takes the cards dropped on it by this name. */
    dropNameOf?: (zone: Zone) => string;
    /** Whether the distance cards lie in one pile. */
    isSquared?: boolean;
  }

  const { car, tableau, hinted, aimed, dropNameOf, isSquared = false }: Props = $props();

  const texts = $derived(pileTexts(car));
</script>

{#snippet zone(name: Zone, content: Snippet)}
  <div
    class={['zone', { hinted: name === hinted, aimed: name === aimed, bare: !dropNameOf }]}
    role="img"
    aria-label={texts[name]}
    data-drop={dropNameOf?.(name)}
    style:grid-area={name}
  >
    {#if dropNameOf}
      <span class="title">
        {name === 'speed' && car.limited
          ? t('mille-bornes.limited')
          : t(`mille-bornes.zone.${name}`)}
      </span>
    {/if}
    {@render content()}
  </div>
{/snippet}

{#snippet contested(pieces: Piece[], inForce: boolean, sign: 'roll' | 'end-of-limit')}
  <div class="contested">
    <Stack {pieces} sign={dropNameOf ? undefined : sign} />
    {#if isHazard(pieces.at(-1)?.card) && !inForce}<span class="lifted">
        {t('mille-bornes.lifted')}
      </span>{/if}
  </div>
{/snippet}

{#snippet battle()}{@render contested(tableau.battle, car.hazard !== null, 'roll')}{/snippet}
{#snippet speed()}{@render contested(tableau.speed, car.limited, 'end-of-limit')}{/snippet}
{#snippet safeties()}<Safeties pieces={tableau.safeties} />{/snippet}

{#snippet distance()}
  {#if isSquared}
    <Stack pieces={tableau.distance} blank={figure(car.miles)} />
  {:else}
    <div class="distance">
      {#each DISTANCES as miles (miles)}
        {const pieces = $derived(tableau.distance.filter(({ card }) => card === miles))}
        <div>
          <Stack {pieces} blank={miles} />
          <span class="count">{pieces.length > 0 ? `×${pieces.length}` : ''}</span>
        </div>
      {/each}
    </div>
  {/if}
{/snippet}

{@render zone('battle', battle)}
{@render zone('speed', speed)}
{@render zone('distance', distance)}
{@render zone('safeties', safeties)}

<style>
  .zone {
    --card-width: var(--pile-width);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 0 calc(var(--u) * 0.55) calc(var(--u) * 0.45);
    border-radius: var(--u);
  }

  .bare {
    padding: 0;
  }

  .aimed {
    background: var(--glow);
  }

  .aimed:global([data-hovered]) {
    outline: calc(var(--u) * 0.4) solid var(--poster-ink);
  }

  .hinted {
    outline: calc(var(--u) * 0.45) dashed var(--hint-edge);
  }

  .title {
    color: var(--faint);
    font-size: 0.92em;
    font-weight: 800;
    line-height: 1.25;
    text-align: center;
    white-space: nowrap;
  }

  .contested {
    position: relative;
  }

  .lifted {
    position: absolute;
    inset: 50% 4% auto;
    background: #17703f;
    box-shadow: 0 0 0 2px #fffaeb;
    color: #fff;
    font-weight: 800;
    text-align: center;
    rotate: -14deg;
    pointer-events: none;
  }

  .distance {
    --card-width: var(--distance-width);
    display: flex;
    gap: calc(var(--u) * 0.5);
    align-items: center;
    height: calc(var(--pile-width) * 1.4);
  }

  .count {
    display: block;
    height: 1.2em;
    font: 750 1.05em / 1.3 var(--display-font);
    text-align: center;
  }

  .bare :global(.safeties) {
    background: var(--well);
  }

  .bare .lifted {
    inset-inline: 0;
    font-size: 0.85em;
  }

  .bare .distance {
    justify-content: space-around;
    height: auto;
  }

  .bare .distance > div {
    position: relative;
  }

  /* On the card's sky, clear of its figure. */
  .bare .count:not(:empty) {
    padding-inline: 0.25em;
    border-radius: 0.6em;
    background: #16264a;
    color: #fffaeb;
  }

  .bare .count {
    position: absolute;
    top: -0.1em;
    right: -0.35em;
    font-size: 0.9em;
    line-height: 1.2;
  }
</style>
