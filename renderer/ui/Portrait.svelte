<!-- A brass medallion, 1em across: a character's picture, or a person's initial. -->
<script lang="ts">
  import { lettersOf } from '../../shared/people.ts';
  import type { Occupant } from '../../shared/seats.ts';
  import { nameOf } from '../words/seats.ts';
  import { groundFor, PORTRAITS } from './portraits.ts';

  const { occupant }: { occupant: Occupant } = $props();

  const picture = $derived(
    occupant.kind === 'computer' && occupant.character ? PORTRAITS[occupant.character] : null,
  );
  const name = $derived(nameOf(occupant)?.replace('\u2068', '') ?? '');
</script>

<span class="portrait" aria-hidden="true" style:background={picture?.ground ?? groundFor(name)}>
  <svg viewBox="-32 0 64 64">
    {#if picture}
      {#each picture.half as [fill, d], layer (layer)}
        <path {d} {fill} stroke={fill} />
        <path {d} {fill} stroke={fill} transform="scale(-1 1)" />
      {/each}
    {:else}
      <text y="33">{lettersOf(name)[0]}</text>
    {/if}
  </svg>
</span>

<style>
  .portrait {
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    overflow: clip;
    border: max(1px, 0.035em) solid var(--brass);
    border-radius: 50%;
    vertical-align: middle;
  }

  /* It hides the seam between the two halves. */
  path {
    stroke-width: 0.4;
    stroke-linejoin: round;
  }

  text {
    font: 650 36px var(--display-font);
    fill: var(--lamp);
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
