<!-- A brass medallion, 1em across: a character's picture, or a person's initial. -->
<script lang="ts">
  import { lettersOf, tidyName } from '../../shared/people.ts';
  import type { Occupant } from '../../shared/seats.ts';
  import { nameOf } from '../words/seats.ts';
  import { groundFor, PLAIN_COMPUTER, PORTRAITS } from './portraits.ts';

  interface Props {
    occupant: Occupant;
    /** One that is being typed, in place of the name on the record. */
    name?: string;
    /** The name by which a speech bubble finds it. */
    anchor?: string;
  }

  const { occupant, name: typed, anchor }: Props = $props();

  const picture = $derived.by(() => {
    if (occupant.kind === 'person') return null;
    return occupant.character ? PORTRAITS[occupant.character] : PLAIN_COMPUTER;
  });
  const name = $derived(tidyName(typed ?? nameOf(occupant) ?? ''));
</script>

<span
  class="portrait"
  aria-hidden="true"
  style:anchor-name={anchor}
  style:background={picture?.ground ?? groundFor(name)}
>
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
