<!-- @component What the coach makes of the decision on the board. -->
<script lang="ts">
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { roomOf } from '../../games/index.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { paragraph, percent, sentence } from '../../words/common.ts';
  import Choices from '../table/Choices.svelte';
  import SidePanel from '../table/SidePanel.svelte';

  interface Props {
    review: ReviewSnapshot;
    decision: NonNullable<ReviewSnapshot['decision']>;
  }

  const { review, decision }: Props = $props();

  const { words } = $derived(roomOf(review.game));
  const { played, advice, view } = $derived(decision);
  const best = $derived(advice.choices[0]?.move ?? played);
  const judgement = $derived(
    review.judgements.find(({ position }) => position === review.position),
  );

  const title = $derived.by(() => {
    if (judgement?.mistake) return t('review.mistake');
    return best === played ? t('review.best') : t('review.sound');
  });

  const verdict = $derived.by(() => {
    const moves = { move: words.move(played, view), better: words.move(best, view) };
    if (best === played) return t('review.best-text', moves);
    if (!judgement?.mistake) return t('review.sound-text', moves);
    const { cost, measure } = judgement;
    return measure === 'chance'
      ? t('review.mistake-chance', { ...moves, cost: percent(cost) })
      : t('review.mistake-score', { ...moves, cost: Math.round(cost) });
  });

  $effect(() => voice.announce(paragraph(sentence(title), verdict)));
</script>

<SidePanel {title}>
  <p><strong><Sentence text={verdict} /></strong></p>
  <p><Sentence text={sentence(words.reason(advice.reason, view))} /></p>
  <Choices {advice} {view} {words} {played} />
  <p class="caption">
    {paragraph(words.chances(advice.reason), t('review.knowledge'))}
  </p>
</SidePanel>
