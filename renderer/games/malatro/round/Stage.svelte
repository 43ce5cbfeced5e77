<!-- @component The middle of the table: the combinations, or the cards being scored. -->
<script lang="ts">
  import { COMBINATION_NAMES } from '../../../../shared/games/malatro/pieces.ts';
  import type { Preview, View } from '../../../../shared/games/malatro/types.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import { spoken } from '../../../app/voice.svelte.ts';
  import { figure } from '../../../words/common.ts';
  import Beat from '../art/Beat.svelte';
  import CardFace from '../art/CardFace.svelte';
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
  {#if showing}
    {const { cards, counting, score } = $derived(showing.scored)}
    <div class="played" role="img" aria-label={spoken(`Played: ${cardList(cards)}`)}>
      {#each cards as { id, face } (id)}
        {const silenced = $derived(
          showing.scored.steps.some((one) => one.card?.id === id && one.note === 'silenced'),
        )}
        <span class={{ idle: !counting.includes(id) }} data-card="card-{id}" data-to="spent">
          <Beat
            step={step?.card?.id === id ? step : null}
            side={step?.source === 'card' ? 'above' : 'none'}
          >
            <CardFace {face} {silenced} run={view.run} />
          </Beat>
        </span>
      {/each}
    </div>
    {#if !step}<p class="score">+{figure(score)}</p>{/if}
  {:else}
    <Paytable {view} chosen={known?.combination} />
    <p class="preview">
      {#if known}
        {COMBINATION_NAMES[known.combination]}
        {#if app.settings.preview}
          <span class="small">scores{known.uncertain ? ' at least' : ''}</span>
          <b>{figure(known.score)}</b>
          {#if view.total + known.score >= view.target}<span class="enough">Wins</span>{/if}
        {/if}
      {:else if preview}
        <span class="small">A face-down card keeps the score a secret</span>
      {:else if view.phase === 'round'}
        <span class="small">A play scores its chips times its multiplier</span>
      {/if}
    </p>
  {/if}
</div>

<style>
  .stage {
    --card-width: calc(var(--unit) * 14.5);
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: var(--unit) var(--unit) 0;
    border: 1px solid rgb(227 184 95 / 0.5);
    border-radius: calc(var(--unit) * 2.4);
    background: rgb(255 255 255 / 0.035);
  }

  .stage:global([data-hovered]) {
    border-color: var(--brass-bright);
    background: rgb(21 105 214 / 0.35);
  }

  .played {
    display: flex;
    gap: calc(var(--unit) * 2);
    align-items: center;
    justify-content: center;
    padding-top: calc(var(--unit) * 1.5);
  }

  .idle {
    opacity: 0.5;
  }

  .preview {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    height: calc(var(--unit) * 7);
    font: 700 calc(var(--unit) * 4) var(--display-font);
    white-space: nowrap;
  }

  .small {
    color: var(--plum-soft);
    font: 0.65em var(--text-font);
  }

  b {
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
    font: 800 calc(var(--unit) * 7) var(--display-font);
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
