<!-- @component Steps through a game, over a graph of the player's chances. -->
<script lang="ts">
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';
  import { isDialogOpen } from '../../app/dialogs.svelte.ts';
  import Glyph from '../../ui/Glyph.svelte';
  import { percent } from '../../words/common.ts';
  import ChanceGraph from './ChanceGraph.svelte';

  interface Props {
    review: ReviewSnapshot;
    goTo: (position: number) => void;
  }

  const { review, goTo }: Props = $props();

  const { position, lastPosition } = $derived(review);
  const chance = $derived(review.judgements.findLast((one) => one.position <= position)?.chance);
  const place = $derived(t('review.place', { position, last: lastPosition }));
  const odds = $derived.by(() => {
    if (chance === undefined) return '';
    return t(review.decision ? 'review.chance-after' : 'review.chance', {
      chance: percent(chance),
    });
  });

  const steps = $derived([
    { glyph: 'first', key: 'Home', to: 0 },
    { glyph: 'previous', key: 'ArrowLeft', to: position - 1 },
    { glyph: 'next', key: 'ArrowRight', to: position + 1 },
    { glyph: 'last', key: 'End', to: lastPosition },
  ] as const);

  function onkeydown(event: KeyboardEvent): void {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.defaultPrevented || isDialogOpen()) return;
    event.preventDefault();
    goTo(step.to);
  }
</script>

<svelte:window {onkeydown} />

<div class="controls">
  <div>
    {#each steps as { glyph, to } (glyph)}
      <button
        class="button quiet"
        aria-label={t(`review.step.${glyph}`)}
        data-repeats
        onclick={() => goTo(to)}
      >
        <Glyph name={glyph} />
      </button>
    {/each}
  </div>
  <p class="caption">{place}<br />{odds}&nbsp;</p>
</div>

<div class="track">
  <ChanceGraph {review} />
  <input
    type="range"
    aria-label={t('review.position')}
    aria-valuetext="{place}. {odds}"
    min="0"
    max={lastPosition}
    value={position}
    oninput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
    {@attach (slider) => slider.focus()}
  />
</div>

<style>
  .controls {
    min-width: 10rem;
    padding-bottom: 0.2rem;
    text-align: center;
    white-space: nowrap;
  }

  .caption {
    line-height: 1.1;
  }

  .button {
    padding-block: calc(var(--base) * 0.3);
  }

  .track {
    position: relative;
    flex: 1;
    height: calc(var(--base) * 4.4);
    margin-block: calc(var(--base) * 0.3);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--radius);
    background: none;
    appearance: none;
    cursor: ew-resize;
  }

  input::-webkit-slider-thumb {
    width: 3px;
    height: calc(var(--base) * 4.4);
    background: var(--lamp);
    appearance: none;
  }
</style>
