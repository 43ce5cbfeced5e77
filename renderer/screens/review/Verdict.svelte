<!-- @component What the coach makes of the decision on the board. -->
<script lang="ts">
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { roomOf } from '../../games/index.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { sentence } from '../../words/common.ts';
  import Choices from '../table/Choices.svelte';
  import SidePanel from '../table/SidePanel.svelte';
  import { costText } from './cost.ts';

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
    if (judgement?.mistake) return 'Mistake';
    return best === played ? 'Best move' : 'Sound move';
  });

  const verdict = $derived.by(() => {
    const made = `The move: ${words.move(played, view)}.`;
    if (best === played) return made;
    const better = words.move(best, view);
    if (judgement?.mistake) return `${made} It cost ${costText(judgement)}. Better: ${better}.`;
    return `${made} Too close to fault, though the coach leans to: ${better}.`;
  });

  $effect(() => voice.announce(`${title}. ${verdict}`));
</script>

<SidePanel {title}>
  <p><strong><Sentence text={verdict} /></strong></p>
  <p><Sentence text={sentence(words.reason(advice.reason, view))} /></p>
  <Choices {advice} {view} {words} {played} />
  <p class="caption">
    {words.chances(advice.reason)} It knows only what the player could know then.
  </p>
</SidePanel>
