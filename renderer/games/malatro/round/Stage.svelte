<!-- @component The middle of the table: what the selection would score, and then its scoring. -->
<script lang="ts">
  import { PLAY_LIMIT } from '../../../../shared/games/malatro/pieces.ts';
  import type { Preview, View } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { phrase } from '../../../../shared/words/messages.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import Rich from '../../../ui/Rich.svelte';
  import { spoken } from '../../../words/cards.ts';
  import Papers from '../Papers.svelte';
  import { stepOf, type Showing } from '../playback.svelte.ts';
  import News from '../side/News.svelte';
  import { gainText, type Bulletin } from '../words/events.ts';
  import { short } from '../words/figures.ts';
  import { cardList } from '../words/names.ts';

  const SHORT_FROM = 1e10;

  interface Props {
    view: View;
    showing: Showing | null;
    preview: Preview | null;
    news: readonly Bulletin[];
  }

  const { view, showing, preview, news }: Props = $props();

  const step = $derived(stepOf(showing));
  const known = $derived(preview?.kind === 'known' ? preview : null);
</script>

<div class="stage" data-drop="play">
  <div class="papers"><Papers {view} /></div>
  <div class="print" inert={showing !== null}>
    {#if known}
      {const { combination, level, uncertain, score } = $derived(known)}
      {const left = $derived(view.target - view.total - score)}
      <div class="preview">
        <p class="combination">
          {t(`combination.${combination}`)}
          {#if level > 1}<small>{t('malatro.round.level', { level })}</small>{/if}
        </p>
        {#if app.settings.preview}
          <p class="scores">
            <Rich
              words={phrase('malatro.preview.scores', {
                uncertain,
                score: short(score, SHORT_FROM),
              })}
            />
          </p>
          <p class={['verdict', { enough: left <= 0 }]}>
            {left > 0
              ? t('malatro.preview.short', { left: short(left) })
              : t('malatro.preview.wins')}
          </p>
        {/if}
      </div>
    {:else if !preview && news.length > 0}
      <div class="told"><News {news} /></div>
    {:else if view.phase === 'round'}
      <div class="preview">
        <p class="places">
          {#each { length: PLAY_LIMIT }, place (place)}<i></i>{/each}
        </p>
        <p class="verdict">{t(preview ? 'malatro.preview.secret' : 'malatro.preview.none')}</p>
      </div>
    {/if}
  </div>
  {#if showing}
    {const { cards, score, target } = $derived(showing.scored)}
    <div
      class="played"
      role="img"
      aria-label={spoken(t('malatro.round.played', { cards: cardList(cards) }))}
    ></div>
    {#if !step}
      {#if score >= target}<span class="rays"></span>{/if}
      <p class="score">
        +{short(score, SHORT_FROM)}
        {#if score >= target}<small>{t('malatro.round.at-a-stroke')}</small>{/if}
      </p>
    {:else if step.name}
      <p class="cause" aria-hidden="true">{gainText(step)}</p>
    {/if}
  {/if}
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    border: 1px solid rgb(227 184 95 / 0.6);
    border-radius: calc(var(--unit) * 3);
    background:
      radial-gradient(ellipse 55% 90% at 50% 0, rgb(255 214 170 / 0.17), transparent),
      repeating-conic-gradient(at 50% 130%, rgb(255 255 255 / 0.025) 0 4deg, transparent 0 8deg),
      rgb(20 6 32 / 0.4);
    box-shadow: inset 0 0 calc(var(--unit) * 5) rgb(0 0 0 / 0.45);
    anchor-name: --laid;
  }

  .stage:global([data-hovered]) {
    border-color: var(--brass-bright);
    background: rgb(21 105 214 / 0.35);
  }

  .print {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: var(--unit);
    will-change: opacity;
  }

  .print[inert] {
    opacity: 0;
  }

  .papers {
    position: absolute;
    inset: var(--unit) var(--unit) auto;
    z-index: 1;
    display: flex;
    justify-content: space-between;
  }

  /* The cards that lie here are still drawn by the hand. */
  .played {
    position: absolute;
    inset: 0;
  }

  .preview {
    display: grid;
    gap: calc(var(--unit) * 0.6);
    justify-items: center;
    margin-top: calc(var(--unit) * 3);
    white-space: nowrap;
  }

  .combination {
    font: 700 calc(var(--type-unit) * 5.6) var(--display-font);
  }

  small {
    color: var(--money);
    font-size: 0.55em;
  }

  .scores {
    display: flex;
    gap: 0.2em;
    align-items: baseline;
    color: var(--brass-bright);
    font: 750 calc(var(--type-unit) * 9.5) / 1 var(--display-font);
    text-shadow: 0 0 0.4em rgb(255 170 60 / 0.45);
  }

  .scores :global(.aside) {
    color: var(--plum-soft);
    font: 0.34em var(--text-font);
    text-shadow: none;
  }

  .verdict {
    padding: 0.15em 0.9em;
    color: var(--plum-soft);
    font-size: 1.1em;
  }

  .enough {
    border-radius: 1em;
    background: var(--brass-bright);
    color: var(--brass-ink);
    font-weight: 800;
  }

  .places {
    display: flex;
    gap: calc(var(--unit) * 1.4);
  }

  i {
    width: calc(var(--unit) * 12);
    height: calc(var(--unit) * 16.8);
    border: 1px solid rgb(227 184 95 / 0.28);
    border-radius: var(--unit);
  }

  .told {
    display: grid;
    max-width: 70%;
    max-height: 80%;
    margin-top: calc(var(--unit) * 5);
  }

  .cause {
    position: absolute;
    inset: auto 0 var(--unit);
    color: var(--brass-bright);
    font: 700 1.25em var(--display-font);
    text-align: center;
  }

  .score {
    position: absolute;
    bottom: calc(var(--unit) * -4);
    left: 50%;
    z-index: 42;
    padding: 0 0.45em;
    border: 0.05em solid #fff;
    border-radius: 0.3em;
    background: var(--money) linear-gradient(#fff8, transparent);
    box-shadow: var(--shadow-panel);
    color: var(--brass-ink);
    font: 800 calc(var(--type-unit) * 7) var(--display-font);
    white-space: nowrap;
    translate: -50%;
    animation: land var(--steady) var(--ease);
  }

  .score small {
    color: inherit;
    white-space: nowrap;
  }

  .rays {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    opacity: 0;
    background: repeating-conic-gradient(at 50% 100%, #ffd76ab0 0 5deg, transparent 0 12deg);
    pointer-events: none;
    animation: blaze calc(var(--steady) * 4) ease-out;
  }

  @keyframes blaze {
    15% {
      opacity: 1;
    }
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: scale(2.2);
    }
  }
</style>
