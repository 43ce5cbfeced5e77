<script lang="ts">
  import { isBadMove } from '../../../shared/grades.ts';
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';
  import { percent } from '../../words/common.ts';

  const { review }: { review: ReviewSnapshot } = $props();

  const chanceOf = $derived(t(`${review.game}.chance-of`));

  const across = (position: number) => (100 * position) / Math.max(1, review.lastPosition);
  const down = (chance: number) => 94 - 88 * chance;

  const points = $derived.by(() => {
    const { judgements, decisionCount, won, lastPosition, account } = review;
    const endsInResult = won !== null && judgements.length === decisionCount;
    const result = endsInResult ? [{ position: lastPosition, chance: Number(won) }] : [];
    const start =
      account && judgements[0]?.position ? [{ position: 0, chance: account.start }] : [];
    return [...start, ...judgements, ...result].map(({ position, chance }) => [
      across(position),
      down(chance),
    ]);
  });

  const line = $derived(points.join(' '));
  const area = $derived(`${points[0]?.[0] ?? 0},100 ${line} ${points.at(-1)?.[0] ?? 0},100`);
</script>

<svg role="img" aria-label={t('review.graph', { chanceOf })}>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon points={area} />
    <line x1="0" x2="100" y1="50" y2="50" />
    <polyline points={line} />
  </svg>
  {#each review.judgements.filter(isBadMove) as { position, chance, grade } (position)}
    <circle
      class={grade}
      cx="{across(position)}%"
      cy="{down(chance)}%"
      style:fill="var(--{grade}-grade)"
    />
  {/each}
  <text x="100%" y="50%" dx="-0.4em" dy="-0.3em" text-anchor="end">{percent(0.5)}</text>
  <text x="8" y="100%" dy="-0.5em">{chanceOf}</text>
</svg>

<style>
  svg[role] {
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    background: rgb(0 0 0 / 0.4);
  }

  polygon {
    fill: var(--brass);
    opacity: 0.22;
  }

  polyline,
  line {
    fill: none;
    stroke: var(--brass);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  line {
    stroke: var(--edge);
    stroke-dasharray: 3 5;
    stroke-width: 1;
  }

  circle {
    r: 0.17rem;
    stroke: var(--wood);
  }

  .mistake {
    r: 0.28rem;
  }

  .blunder {
    r: 0.38rem;
    stroke: var(--lamp);
    stroke-width: 1.5;
  }

  text {
    fill: var(--lamp-soft);
    font-size: 0.72rem;
    stroke: var(--wood);
    stroke-width: 3;
    paint-order: stroke;
  }
</style>
