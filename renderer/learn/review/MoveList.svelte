<!-- @component The player's decisions, each with its grade. A click brings one onto the board. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import type { ReviewSnapshot } from '../../../shared/review.ts';
  import { t } from '../../../shared/words/index.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import GradeSign from '../GradeSign.svelte';

  const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

  interface Props {
    review: ReviewSnapshot;
    /** Of the decisions in order, as far as they have been fetched. */
    names: readonly string[];
    goTo: (position: number) => void;
  }

  const { review, names, goTo }: Props = $props();

  let list = $state<HTMLElement>();

  const rows = $derived(review.judgements.slice(0, names.length));
  /** The decision on the board, or else the last before it. Tab stops only there. */
  const cursor = $derived(
    Math.max(
      0,
      rows.findLastIndex(({ position }) => position <= review.position),
    ),
  );

  const keepInView: Attachment<HTMLElement> = (row) => {
    if (list?.contains(document.activeElement)) row.focus({ preventScroll: true });
    row.scrollIntoView({ block: 'nearest' });
  };

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const row = step && rows[cursor + step];
    if (step) event.preventDefault();
    if (row) goTo(row.position);
  }
</script>

<ol class="paper" aria-label={t('review.moves')} bind:this={list}>
  {#each rows as { position, grade }, place (position)}
    {const isCursor = $derived(place === cursor)}
    <li>
      <button
        aria-current={position === review.position}
        tabindex={isCursor ? 0 : -1}
        data-repeats
        onclick={() => goTo(position)}
        {onkeydown}
        {@attach isCursor && keepInView}
      >
        <span class="number">{place + 1}</span>
        <span class="name"><Sentence text={names[place] ?? ''} /></span>
        <GradeSign {grade} />
        <span class="for-readers">{t(`review.grade.${grade}`)}</span>
      </button>
    </li>
  {:else}
    <li class="caption empty">
      {t(review.decisionCount === 0 ? 'review.no-decisions' : 'review.none-yet')}
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: 0 0 31%;
    overflow-y: auto;
    font-size: 0.9rem;
    scroll-padding-block: 1.9rem;
    scrollbar-width: thin;
    contain: strict;
  }

  button {
    position: relative;
    display: flex;
    gap: 0.4rem;
    align-items: center;
    width: 100%;
    min-height: 1.9rem;
    padding: 0.15rem 0.5rem;
    outline-offset: -0.2rem;
    text-align: left;

    &:hover,
    &[aria-current='true'] {
      background: var(--paper-sunk);
    }

    &[aria-current='true'] {
      box-shadow: inset 0.25rem 0 var(--accent);
      font-weight: 700;
    }
  }

  .number {
    min-width: 1.3em;
    color: var(--ink-soft);
    font-size: 0.8rem;
    text-align: right;
  }

  .name {
    flex: 1;
    min-width: 0;
    line-height: 1.45;
  }

  .empty {
    padding: 0.6rem 0.75rem;
  }
</style>
