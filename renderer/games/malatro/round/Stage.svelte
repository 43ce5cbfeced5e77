<!-- @component The middle of the table: the combinations, which give way to the cards played. -->
<script lang="ts">
  import type { Preview, View } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { phrase } from '../../../../shared/words/messages.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import Rich from '../../../ui/Rich.svelte';
  import { spoken } from '../../../words/cards.ts';
  import { figure } from '../../../words/common.ts';
  import { stepOf, type Showing } from '../playback.svelte.ts';
  import { cardList } from '../words/names.ts';
  import Paytable from './Paytable.svelte';

  interface Props {
    view: View;
    showing: Showing | null;
    preview: Preview | null;
  }

  const { view, showing, preview }: Props = $props();

  const step = $derived(stepOf(showing));
  const known = $derived(preview?.kind === 'known' ? preview : null);
</script>

<div class="stage" data-drop="play">
  <div class="print" aria-hidden={showing !== null}>
    <Paytable {view} chosen={known?.combination} />
    <p class="preview">
      {#if known}
        {const combination = $derived(t(`combination.${known.combination}`))}
        {#if app.settings.preview}
          {const { uncertain, score } = $derived(known)}
          <Rich words={phrase('malatro.preview.scores', { combination, uncertain, score })} />
          {#if view.total + score >= view.target}<span class="enough">
              {t('malatro.preview.wins')}
            </span>{/if}
        {:else}
          {combination}
        {/if}
      {:else if preview}
        <span class="aside">{t('malatro.preview.secret')}</span>
      {:else if view.phase === 'round'}
        <span class="aside">{t('malatro.preview.none')}</span>
      {/if}
    </p>
  </div>
  {#if showing}
    {const { cards, score } = $derived(showing.scored)}
    <div
      class="played"
      role="img"
      aria-label={spoken(t('malatro.round.played', { cards: cardList(cards) }))}
    ></div>
    {#if !step}<p class="score">+{figure(score)}</p>{/if}
  {/if}
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    border: 1px solid rgb(227 184 95 / 0.5);
    border-radius: calc(var(--unit) * 2.4);
    background: rgb(255 255 255 / 0.035);
    anchor-name: --laid;
  }

  .stage:global([data-hovered]) {
    border-color: var(--brass-bright);
    background: rgb(21 105 214 / 0.35);
  }

  .print {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: var(--unit) var(--unit) 0;
    will-change: opacity;
  }

  .print[aria-hidden='true'] {
    opacity: 0;
  }

  /* The cards that lie here are still drawn by the hand. */
  .played {
    position: absolute;
    inset: 0;
  }

  .preview {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    height: calc(var(--unit) * 7);
    font: 700 calc(var(--type-unit) * 4) var(--display-font);
    white-space: nowrap;
  }

  .preview :global(.aside) {
    color: var(--plum-soft);
    font: 0.7em var(--text-font);
  }

  .preview :global(b) {
    color: var(--brass-bright);
  }

  .enough {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--brass-bright);
    color: var(--brass-ink);
    font-size: 0.6em;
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
    translate: -50%;
    animation: land var(--steady) var(--ease);
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: scale(2.2);
    }
  }
</style>
