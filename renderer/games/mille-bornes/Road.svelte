<!-- @component The race at a glance: the cars on the road to the 700 and 1000 posts. -->
<script lang="ts">
  import { EXTENDED_TRIP } from '../../../shared/games/mille-bornes/info.ts';
  import { at, tripOf } from '../../../shared/games/mille-bornes/table.ts';
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import type { CarNumber } from '../../../shared/games/mille-bornes/notation.ts';
  import Landscape from './art/Landscape.svelte';
  import Milestone from './art/Milestone.svelte';
  import { INK } from './art/palette.ts';
  import Name from './Name.svelte';
  import Racer from './Racer.svelte';
  import { eventText } from './words/events.ts';
  import { roadText } from './words/table.ts';

  interface Props {
    view: View;
    /** The cars, from the nearest lane to the farthest. */
    lanes: CarNumber[];
    /** Given while a hazard waits for its car. */
    onaim?: (car: CarNumber) => void;
  }

  const { view, lanes, onaim }: Props = $props();

  // Two players have the rival's last move beside their hand.
  const last = $derived(view.players > 2 ? view.history.at(-1) : undefined);
  const [lastMove] = $derived((last && eventText(last, view))?.split('\n') ?? []);

  const POSTS = Array.from({ length: EXTENDED_TRIP / 100 }, (_, post) => (post + 1) * 100);
</script>

<div class={['scene', { broad: lanes.length > 2 }]} role="img" aria-label={roadText(view)}>
  <div class="country"><Landscape /></div>
  <div class="road">
    <div class="course">
      <span class="line start"></span>
      <span class="line finish" style:left="{(view.target / EXTENDED_TRIP) * 100}%"></span>
      {#each POSTS as miles (miles)}
        {const isGoal = $derived(miles === tripOf(view) || miles === EXTENDED_TRIP)}
        <svg
          class={['post', { goal: isGoal }]}
          style:left="{(miles / EXTENDED_TRIP) * 100}%"
          viewBox="0 0 200 260"
        >
          <Milestone figure={String(miles)} cap={miles === view.target ? INK.red : INK.gold} />
        </svg>
      {/each}
      {#each lanes.toReversed() as number (number)}
        <Racer
          {number}
          car={at(view.cars, number)}
          lane={lanes.indexOf(number)}
          lanes={lanes.length}
          onclick={onaim && (() => onaim(number))}
        />
      {/each}
    </div>
  </div>
  {#if lastMove}<p><Name name={lastMove} /></p>{/if}
</div>

<style>
  .scene {
    --road-height: calc(var(--u) * 11);
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) var(--road-height) / minmax(0, 1fr);
    height: 100%;
    overflow: clip;
    border: calc(var(--u) * 0.4) solid light-dark(#16264a, #56669c);
    border-radius: calc(var(--u) * 1.6);
  }

  .broad {
    --road-height: calc(var(--u) * 13.4);
  }

  p {
    position: absolute;
    top: 0;
    left: 0;
    max-width: 62%;
    padding: 0 0.7em 0.05em 0.5em;
    border-radius: 0 0 0.6em;
    background: #16264a;
    color: #fffaeb;
    font-size: 0.92em;
    font-weight: 750;
    line-height: 1.15;
  }

  .road {
    --dashes: repeating-linear-gradient(90deg, #fffaeb99 0 2%, transparent 2% 4%);
    --asphalt: light-dark(#565d73, #242a42);
    padding: 0 calc(var(--u) * 5.5) 0 calc(var(--u) * 15);
    border-top: calc(var(--u) * 0.35) solid light-dark(#fffaeb, #6b76a3);
    background:
      var(--dashes) center / 100% 3% no-repeat,
      var(--asphalt);
  }

  .broad .road {
    background:
      var(--dashes) 0 33% / 100% 3% no-repeat,
      var(--dashes) 0 67% / 100% 3% no-repeat,
      var(--asphalt);
  }

  .course {
    position: relative;
    height: 100%;
  }

  .line {
    position: absolute;
    height: 100%;
  }

  .start {
    border-left: calc(var(--u) * 0.4) solid #fffaeb;
  }

  .finish {
    aspect-ratio: 1 / 4;
    background: repeating-conic-gradient(#fffaeb 0 25%, #14141c 0 50%) 0 0 / 100% 25%;
    translate: -50%;
  }

  .post {
    position: absolute;
    bottom: 100%;
    width: calc(var(--u) * 3.1);
    translate: -50%;
  }

  .goal {
    width: calc(var(--u) * 6.6);
  }

  .broad .goal {
    width: calc(var(--u) * 5.2);
  }
</style>
