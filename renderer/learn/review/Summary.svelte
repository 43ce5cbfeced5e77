<!-- @component The story of the game: how well it was played, what mattered most, and what to work on. -->
<script lang="ts">
  import { likenessOf } from '../../../shared/accuracy.ts';
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import IdeaLink from '../../play/IdeaLink.svelte';
  import SidePanel from '../../play/SidePanel.svelte';
  import Rich from '../../ui/Rich.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { accuracyTitle, roundedAccuracy } from '../../words/accuracy.ts';
  import GradeSign from '../GradeSign.svelte';
  import LuckAndErrors from './LuckAndErrors.svelte';

  interface Props {
    review: ReviewSnapshot;
    /** Of the decisions in order, as far as they have been fetched. */
    names: readonly string[];
    goTo: (position: number) => void;
  }

  const { review, names, goTo }: Props = $props();

  const { game, accuracy, account, judgements, habit } = $derived(review);
  const isJudged = $derived(judgements.length === review.decisionCount);
  const moments = $derived(
    judgements
      .map((judgement, place) => ({ ...judgement, name: names[place] ?? '' }))
      .filter(({ position }) => review.moments.includes(position)),
  );
</script>

<SidePanel title={accuracyTitle(review.seat)}>
  {#if accuracy !== null}
    <p class="accuracy">
      <Rich words={phrase('review.out-of', { accuracy: roundedAccuracy(accuracy) })} />
    </p>
    <p>{t(`review.like.${likenessOf(accuracy)}`)}</p>
  {:else if isJudged}
    <p>{t('review.no-decisions')}</p>
  {/if}
  {#if isJudged && moments.length > 0}
    <h2 class="eyebrow">{t('review.moments')}</h2>
    <ol aria-label={t('review.moments')}>
      {#each moments as { position, grade, name } (position)}
        <li>
          <button onclick={() => goTo(position)}>
            <GradeSign {grade} />
            <span class="name"><Sentence text={name} /></span>
            <span class="for-readers">{t(`review.grade.${grade}`)}</span>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
  {#if isJudged && habit}
    <h2 class="eyebrow">{t('review.habit')}</h2>
    <p><IdeaLink {game} idea={habit} /></p>
  {/if}
  {#if account}
    <LuckAndErrors {account} won={review.won === true} solo={review.seats.length === 1} />
  {/if}
</SidePanel>

<style>
  .accuracy {
    height: 2rem;
    color: var(--ink-soft);
    line-height: 2rem;
  }

  .accuracy :global(b) {
    color: var(--ink);
    font-family: var(--display-font);
    font-size: 2.1rem;
  }

  h2 {
    margin-top: 0.3rem;
    color: var(--accent);
  }

  li button {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    width: 100%;
    min-height: 26px;
    text-align: left;
    cursor: pointer;
  }

  li button:hover .name {
    text-decoration: underline;
  }
</style>
