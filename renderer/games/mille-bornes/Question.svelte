<!-- @component A coup fourré on offer, or the choice at 700: a sign with two answers. -->
<script lang="ts">
  import type { Phase, Seat } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { makeMove } from '../../app/actions.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { takeFocus } from './focus.ts';
  import { nameOf } from './words/cards.ts';
  import { stakesText } from './words/stakes.ts';

  interface Props {
    /** The seat that is asked. */
    seat: Seat;
    phase: Extract<Phase, { name: 'coup' | 'extension' }>;
    legalMoves: readonly string[];
    hinted: string | null;
  }

  const { seat, phase, legalMoves, hinted }: Props = $props();
  const id = $props.id();

  $effect(() => {
    if (phase.name !== 'extension') return;
    voice.announce(t('mille-bornes.extension-aloud', stakesText(phase.stakes, seat)));
  });
</script>

{#snippet answer(move: string, label: string, meaning: string)}
  <button
    class={['button arriving', { primary: move !== 'draw', hinted: move === hinted }]}
    aria-describedby="{id}-{move}"
    onclick={() => makeMove(move)}
  >
    {label}{#if move === hinted}<span class="flag">{t('common.hint')}</span>{/if}
  </button>
  <p id="{id}-{move}">{meaning}</p>
{/snippet}

<section class="paper" aria-labelledby={id} tabindex="-1" data-overlay {@attach takeFocus}>
  {#if phase.name === 'coup'}
    <h2 {id}>{t('mille-bornes.coup')}</h2>
    {@render answer(
      'coup',
      t('mille-bornes.move.play', { card: nameOf(phase.safety) }),
      t('mille-bornes.coup-meaning', { hazard: nameOf(phase.hazard) }),
    )}
    {#if legalMoves.includes('draw')}
      {@render answer(
        'draw',
        t('mille-bornes.coup-decline'),
        t('mille-bornes.coup-decline-meaning'),
      )}
    {/if}
  {:else}
    {const { finish, extend } = $derived(stakesText(phase.stakes, seat))}
    <h2 {id}>{t('mille-bornes.extension')}</h2>
    {@render answer('finish', t('mille-bornes.move.finish'), finish)}
    {@render answer('extend', t('mille-bornes.move.extend'), extend)}
  {/if}
</section>

<style>
  /* It covers the distance piles, which say least: the miles are on the plates. */
  section {
    z-index: 41;
    display: grid;
    grid-area: 2 / 1 / 4 / 2;
    gap: 0.3em;
    place-self: center start;
    width: min(var(--u) * 47 + var(--spare) / 2, var(--u) * 55);
    margin-left: calc(var(--u) * 46.8);
    padding: 0 1em 0.4em;
    overflow: clip;
    border: calc(var(--u) * 0.5) solid #c4262c;
    box-shadow: var(--shadow-panel);
    text-align: center;
    animation: arrive var(--steady) var(--ease);
  }

  h2 {
    margin: 0 -0.6em 0.3em;
    padding: 0.2em 0 0.3em;
    background: #c4262c;
    color: #fffaeb;
    font-size: 1.75em;
    font-weight: 800;
  }

  p {
    margin-bottom: 0.4em;
    line-height: 1.25;
  }

  .button {
    padding-block: 0.3em;
  }

  .hinted {
    box-shadow: 0 0 0 0.25em var(--hint-edge);
  }

  .flag {
    padding-inline: 0.4em;
    border-radius: 0.3em;
    background: var(--hint);
    color: #04262a;
  }
</style>
