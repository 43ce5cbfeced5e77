<!-- @component A coup fourré on offer, or the choice at 700: a sign with two answers. -->
<script lang="ts">
  import type { Phase, View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { makeMove } from '../../app/actions.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { takeFocus } from '../../cards/focus.ts';
  import { nameOf } from './words/cards.ts';
  import { stakesText } from './words/stakes.ts';

  interface Props {
    view: View;
    phase: Extract<Phase, { name: 'coup' | 'extension' }>;
    legalMoves: readonly string[];
    hinted: string | null;
  }

  const { view, phase, legalMoves, hinted }: Props = $props();
  const id = $props.id();

  const declining = $derived(legalMoves.find((move) => move === 'draw' || move === 'pass'));

  $effect(() => {
    if (phase.name !== 'extension') return;
    const { finish, extend } = stakesText(phase.stakes, view);
    voice.announce(t('mille-bornes.extension-aloud', { finish, extend }));
  });
</script>

{#snippet answer(move: string, label: string, meaning: string, isWarning = false)}
  <div>
    <button
      class={[
        'button arriving',
        { primary: move !== declining && !isWarning, hinted: move === hinted },
      ]}
      aria-describedby="{id}-{move}"
      onclick={() => makeMove(move)}
    >
      {label}{#if move === hinted}<span class="flag">{t('common.hint')}</span>{/if}
    </button>
    <p id="{id}-{move}" class={{ warning: isWarning }}>{meaning}</p>
  </div>
{/snippet}

<section
  class="paper"
  aria-labelledby={id}
  tabindex="-1"
  data-overlay
  data-arrows
  {@attach takeFocus}
>
  {#if phase.name === 'coup'}
    <h2 {id}>{t('mille-bornes.coup')}</h2>
    {@render answer(
      'coup',
      t('mille-bornes.move.play', { card: nameOf(phase.safety) }),
      t('mille-bornes.coup-meaning', {
        hazard: nameOf(phase.hazard),
        outOfTurn: phase.outOfTurn ?? false,
      }),
    )}
    {#if declining}
      {@render answer(
        declining,
        t(declining === 'pass' ? 'mille-bornes.move.pass' : 'mille-bornes.coup-decline'),
        t('mille-bornes.coup-decline-meaning'),
      )}
    {/if}
  {:else}
    {const { finish, extend, isInReach } = $derived(stakesText(phase.stakes, view))}
    <h2 {id}>{t('mille-bornes.extension')}</h2>
    {@render answer('finish', t('mille-bornes.move.finish'), finish)}
    {@render answer('extend', t('mille-bornes.move.extend'), extend, !isInReach)}
  {/if}
</section>

<style>
  /* It takes the place of the road, which says least: the miles are on the plates. */
  section {
    z-index: 41;
    display: flex;
    grid-area: 1 / 1 / 2 / 3;
    gap: 0.8em;
    padding-right: 0.8em;
    overflow: clip;
    border: calc(var(--u) * 0.5) solid #c4262c;
    text-align: center;
    animation: arrive var(--steady) var(--ease);
  }

  h2 {
    flex: 0 0 7.5em;
    align-content: center;
    padding: 0 0.4em;
    background: #c4262c;
    color: #fffaeb;
    font-size: 1.3em;
    font-weight: 800;
  }

  div {
    display: grid;
    flex: 1 1 0;
    gap: 0.3em;
    align-content: start;
    padding-top: var(--u);
  }

  p {
    line-height: 1.2;
  }

  .warning {
    color: var(--bad);
    font-weight: 750;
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
