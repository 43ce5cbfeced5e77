<!-- @component One player's side of the table: battle, speed, distance and safeties. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { DISTANCES, isHazard, type Pile } from '../../../shared/games/mille-bornes/cards.ts';
  import type { Seat, View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { trailing } from '../../app/trailing.svelte.ts';
  import type { Piece, Tableau, Zone } from './layout.ts';
  import Plate from './Plate.svelte';
  import Safeties from './Safeties.svelte';
  import { nearSeat } from './seats.ts';
  import Stack from './Stack.svelte';
  import { pileTexts } from './words/table.ts';

  interface Props {
    seat: Seat;
    view: View;
    hasTurn: boolean;
    tableau: Tableau;
    /** The pile that the hinted card goes on. */
    hintedPile: Pile | null;
    /** The pile that the card under the pointer goes on. */
    aimedPile: Pile | null;
  }

  const { seat, view, hasTurn, tableau, hintedPile, aimedPile }: Props = $props();

  const isOwn = $derived(seat === nearSeat(view));
  const car = $derived(view.cars[seat]);
  const told = $derived.by(trailing(() => ({ car, hasTurn })));
  const texts = $derived(pileTexts(car));
</script>

{#snippet zone(name: Zone, title: string, content: Snippet)}
  {const pile = $derived(isOwn ? name : `their-${name}`)}
  <div
    class={['zone', { hinted: pile === hintedPile, aimed: pile === aimedPile }]}
    role="img"
    aria-label={texts[name]}
    data-drop={pile}
  >
    <span class="title">{title}</span>
    {@render content()}
  </div>
{/snippet}

{#snippet contested(pieces: Piece[], inForce: boolean)}
  <div class="contested">
    <Stack {pieces} />
    {#if isHazard(pieces.at(-1)?.card) && !inForce}<span class="lifted">
        {t('mille-bornes.lifted')}
      </span>{/if}
  </div>
{/snippet}

{#snippet battle()}{@render contested(tableau.battle, car.hazard !== null)}{/snippet}
{#snippet speed()}{@render contested(tableau.speed, car.limited)}{/snippet}
{#snippet safeties()}<Safeties pieces={tableau.safeties} />{/snippet}

{#snippet distance()}
  <div class="distance">
    {#each DISTANCES as miles (miles)}
      {const pieces = $derived(tableau.distance.filter(({ card }) => card === miles))}
      <div>
        <Stack {pieces} blank={miles} />
        <span class="count">{pieces.length > 0 ? `×${pieces.length}` : ''}</span>
      </div>
    {/each}
  </div>
{/snippet}

<section class={{ active: told.hasTurn }} aria-label={t('mille-bornes.car', { you: isOwn })}>
  <Plate {isOwn} {...told} />
  {@render zone('battle', t('mille-bornes.zone.battle'), battle)}
  {@render zone(
    'speed',
    told.car.limited ? t('mille-bornes.limited') : t('mille-bornes.zone.speed'),
    speed,
  )}
  {@render zone('distance', t('mille-bornes.zone.distance'), distance)}
  {@render zone('safeties', t('mille-bornes.zone.safeties'), safeties)}
</section>

<style>
  section {
    --card-width: var(--pile-width);
    display: grid;
    grid-template-columns: var(--plate-width) auto auto auto minmax(0, 1fr);
    gap: calc(var(--u) * 0.4);
    padding: calc(var(--u) * 0.4);
    border-radius: calc(var(--u) * 1.6);
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--outline);
  }

  .active {
    box-shadow: 0 0 0 calc(var(--u) * 0.4) var(--poster-ink);
  }

  .zone {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 0 calc(var(--u) * 0.55) calc(var(--u) * 0.45);
    border-radius: var(--u);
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
    --card-width: min(var(--u) * 8.4 + var(--spare) / 9, var(--u) * 10);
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
</style>
