<!-- @component Classic's four jokers, to take or put back before the round. -->
<script lang="ts">
  import { formatMove, type Move } from '../../../../shared/games/malatro/moves.ts';
  import type { View } from '../../../../shared/games/malatro/types.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import { shake } from '../../../app/motion.ts';
  import { make } from '../act.ts';
  import RuleText from '../art/RuleText.svelte';
  import HintFlag from '../art/HintFlag.svelte';
  import Piece from '../art/Piece.svelte';

  const { view, hint, isOver }: { view: View; hint: Move | null; isOver: boolean } = $props();

  const toggleOf = (joker: string, slot: number): Move =>
    slot < 0 ? { verb: 'add', joker } : { verb: 'remove', slot };

  async function choose(move: Move, button: HTMLElement): Promise<void> {
    if (!(await make(move))) shake(button);
  }
</script>

<section aria-label={t('malatro.choice.title')} tabindex="-1" data-rest data-arrows>
  <header>
    <h2>{t('malatro.choice.heading', { count: view.jokerSlots })}</h2>
    <p>{t('malatro.choice.note')}</p>
  </header>
  <div class="choices">
    {#each view.jokerChoices as joker (joker.id)}
      {const slot = $derived(view.jokers.findIndex(({ id }) => id === joker.id))}
      {const move = $derived(toggleOf(joker.id, slot))}
      <button
        class="plaque choice"
        aria-pressed={slot >= 0}
        data-meaning={move.verb}
        onclick={(event) => choose(move, event.currentTarget)}
      >
        <span class="art" data-anchor="ware-{joker.id}"><Piece piece={joker} /></span>
        <strong>{say(joker.name)}</strong>
        <span><RuleText text={joker.text} /></span>
        {#if slot >= 0}<span class="taken" aria-hidden="true">
            {t('malatro.choice.taken')}
          </span>{/if}
        {#if hint && formatMove(hint) === formatMove(move)}<HintFlag />{/if}
      </button>
    {/each}
  </div>
  {#if !isOver}
    <button class="key begin" onclick={() => make({ verb: 'begin' })}>
      {t('malatro.move.begin')}
      {#if hint?.verb === 'begin'}<HintFlag />{/if}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: calc(var(--unit) * 2.2);
    align-content: center;
    text-align: center;
  }

  section:focus-visible h2 {
    text-decoration: underline 0.2rem var(--focus);
  }

  h2 {
    color: var(--brass-bright);
    font-size: 1.8em;
  }

  .choices {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: calc(var(--unit) * 1.6);
  }

  .choice {
    --card-width: calc(var(--unit) * 18);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    align-items: center;
    padding: 0.9em 0.5em;
  }

  .choice:hover,
  .choice[aria-pressed='true'] {
    border-color: var(--brass-bright);
  }

  .art {
    margin-bottom: 0.3em;
    transition: transform var(--quick) var(--ease);
  }

  .choice:hover .art {
    transform: rotate(-3deg) scale(1.05);
  }

  strong {
    font: 700 1.15em var(--display-font);
  }

  .taken {
    position: absolute;
    top: calc(var(--card-width) * 1.25);
    padding: 0.1em 0.8em;
    border-radius: 0.3em;
    background: var(--brass-bright);
    box-shadow: var(--shadow-card);
    color: var(--brass-ink);
    font: 800 1.2em var(--display-font);
    rotate: -6deg;
  }

  .begin {
    --key: var(--chips);
    justify-self: center;
  }
</style>
