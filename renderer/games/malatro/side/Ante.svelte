<!-- @component How far the Run has come, and what is in force. -->
<script lang="ts">
  import type { Description } from '../../../../shared/games/malatro/pieces.ts';
  import type { RunView } from '../../../../shared/games/malatro/types.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import RuleText from '../art/RuleText.svelte';
  import Medal from '../art/Medal.svelte';
  import { anteName, nextAnteText } from '../words/names.ts';

  const MOST_TERMS = 6;
  const MOST_TEXTS = 2;

  interface Props {
    run: RunView;
    terms: readonly Description[];
    /** There is room only for their pictures. */
    isBrief: boolean;
  }

  const { run, terms, isBrief }: Props = $props();

  const ahead = $derived(nextAnteText(run));
  const shown = $derived(terms.slice(-MOST_TERMS));
  const more = $derived(terms.length - shown.length);
</script>

<div class={['plaque', 'ante', { brief: isBrief }]}>
  <h2 class={{ neon: !isBrief }}>{anteName(run)}</h2>
  <p class="road" aria-hidden="true">
    {#each { length: run.antes }, passed (passed)}
      <i class={{ won: passed + 1 < run.blind.ante, here: passed + 1 === run.blind.ante }}></i>
    {/each}
  </p>
  {#if ahead}<small>{ahead}</small>{/if}
  <ul aria-label={t('malatro.terms.in-force')}>
    {#each shown as { name, text, art }, place (place)}
      <li title={t('malatro.named-text', { name, text })}>
        <Medal {art} />
        <span class={{ 'for-readers': isBrief }}>
          <b>{say(name)}</b>
          {#if !isBrief && terms.length <= MOST_TEXTS}<small><RuleText {text} /></small>{/if}
        </span>
      </li>
    {/each}
  </ul>
  {#if more > 0 && !isBrief}<p>{t('malatro.terms.more', { count: more })}</p>{/if}
</div>

<style>
  .ante {
    display: grid;
    flex: 1 1 auto;
    gap: calc(var(--unit) * 2);
    place-content: center;
    justify-items: center;
    padding: var(--unit);
    text-align: center;
  }

  .brief {
    gap: var(--unit);
  }

  h2 {
    font-size: 1.15em;
  }

  .ante .neon {
    font-size: calc(var(--type-unit) * 4.6);
    white-space: normal;
  }

  .road {
    display: flex;
    gap: calc(var(--unit) * 1.5);
  }

  i {
    width: calc(var(--unit) * 2);
    height: calc(var(--unit) * 2);
    border: 1px solid var(--plum-soft);
    rotate: 45deg;
  }

  .won {
    border-color: var(--brass);
    background: var(--brass);
  }

  .here {
    border-color: #fff;
    background: #ff5fb8;
    box-shadow: 0 0 var(--unit) #ff2e9f;
    scale: 1.3;
  }

  ul {
    display: grid;
    gap: calc(var(--unit) * 0.5);
    text-align: left;
  }

  .brief ul {
    grid-auto-flow: column;
  }

  li {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: calc(var(--unit) * 5);
    gap: var(--unit);
    align-items: center;
  }

  small {
    display: block;
    color: var(--plum-soft);
    font-size: 0.88em;
  }
</style>
