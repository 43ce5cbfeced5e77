<!-- @component What the coach makes of the decision on the board. -->
<script lang="ts">
  import type { GameId } from '../../../shared/games/index.ts';
  import { isBadMove } from '../../../shared/grades.ts';
  import type { ReviewedDecision } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { gameScreenOf } from '../../games/index.ts';
  import IdeaLink from '../../play/IdeaLink.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { paragraph, percent, sentence } from '../../words/common.ts';
  import Choices from '../../play/Choices.svelte';
  import SidePanel from '../../play/SidePanel.svelte';
  import { lineName } from './words.ts';
  import { reasonOf } from '../../play/advice.ts';

  const { game, decision }: { game: GameId; decision: ReviewedDecision } = $props();

  const { words } = $derived(gameScreenOf(game));
  const { played, advice, view, grade, line } = $derived(decision);
  const best = $derived(advice.choices[0] ?? played);
  const move = $derived(lineName(line, game));
  const title = $derived(t(`review.grade.${grade}`));

  /** Between two figures as the table rounds them, so that the sentence agrees with it. */
  function gap(scale: number, high = 0, low = 0): number {
    return (Math.round(high * scale) - Math.round(low * scale)) / scale || played.cost;
  }

  const named = $derived(t('review.played', { move }));
  const comment = $derived.by(() => {
    const beganWell = best.move === line[0]?.move;
    const better = words.move(best.move, view);
    if (!isBadMove(decision)) {
      return beganWell || grade !== 'good' ? null : t('review.too-close', { better });
    }
    if (beganWell) return t('review.ended-badly');
    if (advice.measure === 'score') {
      return t('review.fault-score', {
        better,
        cost: Math.round(gap(1, best.score, played.score)),
      });
    }
    const cost = percent(gap(100, best.chance, played.chance));
    return t('review.fault-chance', { better, cost, ofRound: (advice.prize ?? 1) < 1 });
  });

  $effect(() => voice.announce(paragraph(sentence(title), named, comment)));
</script>

<SidePanel {title}>
  <p><strong><Sentence text={comment ?? named} /></strong></p>
  <p><Sentence text={advice.decided ? t('review.decided') : reasonOf(advice, view, words)} /></p>
  {#if advice.idea && isBadMove(decision)}<p>
      {t('habit.idea')}
      <IdeaLink {game} idea={advice.idea} />
    </p>{/if}
  <Choices {game} {advice} {view} played={{ choice: played, name: move }} />
  <p class="caption">{t('review.knowledge')}</p>
</SidePanel>
