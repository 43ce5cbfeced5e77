<!-- @component One blind of the ante: its target, its pay, and its rule or what skipping it brings. -->
<script lang="ts">
  import type { Move } from '../../../../shared/games/malatro/moves.ts';
  import type { Blind } from '../../../../shared/games/malatro/pieces.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import { phrase } from '../../../../shared/words/messages.ts';
  import Rich from '../../../ui/Rich.svelte';
  import { make } from '../act.ts';
  import Chip from '../art/Chip.svelte';
  import RuleText from '../art/RuleText.svelte';
  import HintFlag from '../art/HintFlag.svelte';
  import Medal from '../art/Medal.svelte';
  import NewMark from '../career/NewMark.svelte';
  import Figure from '../side/Figure.svelte';
  import { dollars, short } from '../words/figures.ts';

  interface Props {
    blind: Blind;
    standing: 'past' | 'next' | 'ahead';
    /** Whether its reward would do nothing as things stand. */
    isIdle: boolean;
    hint: Move | null;
  }

  const { blind, standing, isIdle, hint }: Props = $props();

  const { kind, boss, skip } = $derived(blind);
</script>

<div class={['plaque', 'bill', kind, standing]}>
  <h2>{say(blind.name)}</h2>
  <div class="chip">
    <Chip {kind} art={boss?.art} />{#if boss}<NewMark kind="boss" id={boss.id} />{/if}
  </div>
  <p class="goal">
    <span class="label">{t('malatro.side.target')}</span>
    <span class="target"><Figure text={short(blind.target)} swells={false} /></span>
    <span class="pay">{t('malatro.side.reward', { reward: dollars(blind.reward) })}</span>
  </p>
  <div class="action">
    {#if standing === 'next'}
      <button class="key onward arriving" onclick={() => make({ verb: 'begin' })}>
        {t('malatro.blinds.play')}
        {#if hint?.verb === 'begin'}<HintFlag />{/if}
      </button>
    {:else if standing === 'past'}
      <p class="stamp">{t(skip?.isTaken ? 'malatro.blinds.skipped' : 'malatro.blinds.beaten')}</p>
    {:else}
      <p class="label">{t('malatro.blinds.ahead')}</p>
    {/if}
  </div>
  <div class="foot">
    {#if boss}
      <p class="rule"><RuleText text={boss.text} /></p>
    {:else if skip && (standing !== 'past' || skip.isTaken)}
      {const { id, name, text, art } = $derived(skip.reward)}
      <div class="reward">
        <Medal {art} />
        {#if standing === 'next'}<NewMark kind="reward" {id} />{/if}
        <p>
          {#if standing !== 'past'}<span class="label">{t('malatro.blinds.if-skipped')}</span>{/if}
          <strong>{say(name)}</strong>
        </p>
      </div>
      <p class="text"><RuleText {text} /></p>
      {#if isIdle}<p class="text"><b>{t('malatro.blinds.idle')}</b></p>{/if}
      {#if standing === 'next'}
        <button class="key slim arriving" onclick={() => make({ verb: 'skip' })}>
          <Rich words={phrase('malatro.blinds.skip', { reward: name })} />
          {#if hint?.verb === 'skip'}<HintFlag />{/if}
        </button>
      {/if}
    {/if}
  </div>
</div>

<style>
  .bill {
    --band: var(--chips);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto minmax(calc(var(--unit) * 27), auto) / minmax(
        0,
        1fr
      );
    margin-block: calc(var(--unit) * 1.6);
    text-align: center;
    animation: arrive var(--steady) var(--ease) backwards;
  }

  .big {
    --band: #9c5606;
    animation-delay: calc(var(--quick) / 2);
  }

  .boss {
    --band: var(--mult);
    animation-delay: var(--quick);
  }

  .bill.next {
    margin-block: 0;
    border-color: var(--brass-bright);
    box-shadow:
      0 0 0 1px var(--brass-bright),
      0 0 calc(var(--unit) * 4) rgb(255 200 110 / 0.45);
  }

  .past {
    --band: #42245a;
  }

  h2 {
    padding: 0.25em;
    border-radius: calc(var(--unit) * 1.5) calc(var(--unit) * 1.5) 0 0;
    background: var(--band);
    color: #fff;
    font-size: 1.3em;
  }

  :global(:focus-visible) > .next h2 {
    text-decoration: underline 0.12rem;
  }

  .chip {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: calc(var(--unit) * 1.4) 0 calc(var(--unit) * 0.6);
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--band) 55%, transparent),
      transparent
    );
  }

  .chip :global(> svg) {
    width: 100%;
    height: 100%;
  }

  .past .chip {
    opacity: 0.35;
  }

  .goal {
    display: grid;
  }

  .target {
    --room: 30;
    color: var(--brass-bright);
    font-size: calc(var(--type-unit) * 6.4);
    line-height: 1;
  }

  .pay {
    color: var(--money);
  }

  .past :is(.target, .pay) {
    color: var(--plum-soft);
  }

  .action {
    display: grid;
    align-items: center;
    height: calc(var(--type-unit) * 9.4);
    padding-inline: calc(var(--unit) * 1.6);
  }

  .action .key {
    padding-inline: 0;
  }

  .stamp {
    justify-self: center;
    padding: 0 0.5em;
    border: 0.12em solid;
    border-radius: 0.3em;
    color: var(--brass-bright);
    font: 800 1.35em var(--display-font);
    rotate: -6deg;
  }

  .foot {
    display: grid;
    gap: calc(var(--unit) * 0.7);
    align-content: center;
    padding: var(--unit) calc(var(--unit) * 1.6) calc(var(--unit) * 1.4);
    border-top: 1px dashed var(--plum-edge);
  }

  .boss .foot {
    border-radius: 0 0 calc(var(--unit) * 1.5) calc(var(--unit) * 1.5);
    background: #470f24;
  }

  .rule {
    font-size: 1.08em;
    font-weight: 700;
  }

  /* The mark goes on the picture, clear of the words. */
  .reward > :global(.new) {
    right: auto;
    left: 0;
    rotate: -8deg;
  }

  .reward {
    position: relative;
    display: grid;
    grid-template-columns: calc(var(--unit) * 7) auto;
    gap: var(--unit);
    align-items: center;
    justify-content: center;
    line-height: 1.1;
    text-align: left;
  }

  strong {
    display: block;
    font: 700 1.12em var(--display-font);
  }

  .text {
    font-size: 0.94em;
    line-height: 1.12;
  }

  .foot .key {
    padding-block: 0.3em;
  }
</style>
