<!-- @component The race at a glance: both cars on the road to the 700 and 1000 posts. -->
<script lang="ts">
  import { EXTENDED_TRIP, TRIP } from '../../../shared/games/mille-bornes/info.ts';
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import Landscape from './art/Landscape.svelte';
  import Milestone from './art/Milestone.svelte';
  import { INK } from './art/palette.ts';
  import Racer from './Racer.svelte';
  import { farSeat, nearSeat } from './seats.ts';
  import { roadText } from './words/table.ts';

  const { view }: { view: View } = $props();

  const POSTS = Array.from({ length: EXTENDED_TRIP / 100 }, (_, post) => (post + 1) * 100);
</script>

<div class="scene" role="img" aria-label={roadText(view)}>
  <div class="country"><Landscape /></div>
  <div class="road">
    <div class="course">
      <span class="line start"></span>
      <span class="line finish" style:left="{(view.target / EXTENDED_TRIP) * 100}%"></span>
      {#each POSTS as miles (miles)}
        {const isGoal = miles === TRIP || miles === EXTENDED_TRIP}
        <svg
          class={['post', { goal: isGoal }]}
          style:left="{(miles / EXTENDED_TRIP) * 100}%"
          viewBox="0 0 200 260"
        >
          <Milestone figure={String(miles)} cap={miles === view.target ? INK.red : INK.gold} />
        </svg>
      {/each}
      <Racer isOwn={false} car={view.cars[farSeat(view)]} />
      <Racer isOwn car={view.cars[nearSeat(view)]} />
    </div>
  </div>
</div>

<style>
  .scene {
    display: grid;
    grid-template: minmax(0, 1fr) calc(var(--u) * 9) / minmax(0, 1fr);
    height: 100%;
    overflow: clip;
    border: calc(var(--u) * 0.4) solid light-dark(#16264a, #56669c);
    border-radius: calc(var(--u) * 1.6);
  }

  .road {
    padding: 0 calc(var(--u) * 5.5) 0 calc(var(--u) * 15);
    border-top: calc(var(--u) * 0.35) solid light-dark(#fffaeb, #6b76a3);
    background:
      repeating-linear-gradient(90deg, #fffaeb99 0 2%, transparent 2% 4%) center / 100% 3% no-repeat,
      light-dark(#565d73, #242a42);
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
</style>
