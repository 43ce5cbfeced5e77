<script lang="ts">
  import { likenessOf } from '../../../shared/accuracy.ts';
  import type { Accuracy } from '../../../shared/statistics.ts';
  import { t } from '../../../shared/words/index.ts';
  import { roundedAccuracy } from '../../words/accuracy.ts';
  import { sentence } from '../../words/common.ts';
  import Chart from './Chart.svelte';
  import Trend from './Trend.svelte';
  import { daysBetween, moment } from './words.ts';

  const { title, accuracy }: { title: string; accuracy: Accuracy } = $props();
  const { games, mean, points } = $derived(accuracy);

  const isByGame = $derived(games === points.length);
  const caption = $derived(
    t('accuracy.note', { mean: roundedAccuracy(mean), games, isByGame, points: points.length }),
  );
  const columns = $derived(
    points.map((point) => ({
      name: isByGame ? moment(point.to) : daysBetween(point.from, point.to),
      tick: daysBetween(point.to, point.to),
      counts: [roundedAccuracy(point.mean)],
    })),
  );
</script>

<Chart
  {title}
  {caption}
  note={sentence(t(`review.like.${likenessOf(mean)}`))}
  heading={t('history.ended')}
  series={[{ name: t('accuracy.label'), fill: 'plain' }]}
  {columns}
  tickWidth={96}
>
  {#snippet plot(drawing)}<Trend {...drawing} step={20} top={100} {mean} />{/snippet}
</Chart>
