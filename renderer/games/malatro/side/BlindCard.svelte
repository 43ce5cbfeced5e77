<!-- @component What is to be beaten: the blind or boss, its rule, its target and its reward. -->
<script lang="ts">
  import type { Step } from '../../../../shared/games/malatro/pieces.ts';
  import { isBetweenRounds, type View } from '../../../../shared/games/malatro/types.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import Beat from '../art/Beat.svelte';
  import Chip from '../art/Chip.svelte';
  import RuleText from '../art/RuleText.svelte';
  import { dollars, short } from '../words/figures.ts';
  import Figure from './Figure.svelte';

  const LONGEST_NOTE = 72;

  const { view, step }: { view: View; step: Step | null } = $props();

  const blind = $derived(view.run?.blind);
  const name = $derived(blind ? say(blind.name) : t('malatro.side.classic'));
  /** A charm may lift the rule in the middle of the round. */
  const isLifted = $derived(view.phase === 'round' && view.bossId === null);
  const comingBoss = $derived(view.run?.blinds.at(-1)?.boss);

  /** Beside a round's score, a long rule of the boss ahead is left to This Run. */
  const hasRoomFor = (rule: string) =>
    !view.run?.campaign || isBetweenRounds(view.phase) || rule.length <= LONGEST_NOTE;
</script>

<div class={['plaque', 'blind', blind?.kind ?? 'classic']}>
  <h2>{isBetweenRounds(view.phase) ? t('malatro.side.next', { blind: name }) : name}</h2>
  <div class="goal">
    <Beat step={step?.source === 'boss' ? step : null} side="below">
      <Chip kind={blind?.kind ?? 'small'} art={blind?.boss?.art} />
    </Beat>
    <p>
      <span class="label">{t('malatro.side.target')}</span>
      <span class="target"><Figure text={short(view.target)} /></span>
      {#if blind}<span class="reward">
          {t('malatro.side.reward', { reward: dollars(blind.reward) })}
        </span>{/if}
    </p>
  </div>
  <p class="rule">
    {#if blind?.boss && isLifted}
      {t('change.boss')}
    {:else if blind?.boss}
      <strong><RuleText text={blind.boss.text} /></strong>
    {:else if comingBoss}
      <strong>{t('malatro.side.boss-ahead', { boss: comingBoss.name })}</strong>
      {#if hasRoomFor(say(comingBoss.text))}<br />{say(comingBoss.text)}{/if}
    {:else}
      {view.kickers ? t('malatro.side.kickers-on') : t('malatro.side.kickers-off')}
    {/if}
  </p>
</div>

<style>
  .blind {
    --band: var(--chips);
    display: grid;
    flex: 1 0 auto;
    grid-template-rows: auto 1fr auto;
  }

  .big {
    --band: #9c5606;
  }

  .boss {
    --band: var(--mult);
  }

  h2 {
    padding: 0.25em;
    border-radius: calc(var(--unit) * 1.5) calc(var(--unit) * 1.5) 0 0;
    background: var(--band);
    color: #fff;
    font-size: 1.15em;
    text-align: center;
  }

  .goal {
    display: grid;
    grid-template-columns: calc(var(--unit) * 12) minmax(0, 1fr);
    align-items: center;
    padding: calc(var(--unit) * 0.8) 0 calc(var(--unit) * 0.6) calc(var(--unit) * 1.4);
  }

  .goal p {
    display: grid;
    text-align: center;
  }

  .target {
    --room: 19;
    color: var(--brass-bright);
    font-size: calc(var(--type-unit) * 5.6);
    line-height: 1.05;
  }

  .classic .goal {
    grid-template-columns: calc(var(--unit) * 20);
    gap: calc(var(--unit) * 1.5);
    place-content: center;
    padding: 0;
  }

  .reward {
    color: var(--money);
    font-size: 0.9em;
  }

  .rule {
    padding: 0 0.5em 0.6em;
    color: var(--plum-soft);
    font-size: 0.88em;
    text-align: center;
  }

  .boss .rule {
    color: #fff;
  }
</style>
