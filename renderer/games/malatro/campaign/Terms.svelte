<!-- @component The ante's blinds, and the deck, stakes, permits and lasting costs in force. -->
<script lang="ts">
  import type { Description } from '../../../../shared/games/malatro/pieces.ts';
  import type { RunView } from '../../../../shared/games/malatro/types.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import { phrase } from '../../../../shared/words/messages.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Chip from '../art/Chip.svelte';
  import RuleText from '../art/RuleText.svelte';
  import Medal from '../art/Medal.svelte';
  import { short } from '../words/figures.ts';
  import { anteName } from '../words/names.ts';

  interface Props {
    run: RunView;
    terms: readonly Description[];
    onclose: () => void;
  }

  const { run, terms, onclose }: Props = $props();
</script>

<Dialog title={t('malatro.terms.title')} width={50} {onclose}>
  <h3 class="eyebrow">{anteName(run)}</h3>
  <ul>
    {#each run.blinds as { kind, name, target, boss, skip } (kind)}
      <li>
        <Chip {kind} art={boss?.art} />
        <p>
          <strong>{t('malatro.named-text', { name, text: short(target) })}</strong>
          {#if boss}<RuleText text={boss.text} />{/if}
          {#if skip}
            {const { name: reward, text } = $derived(skip.reward)}
            <RuleText
              text={phrase('malatro.terms.skip', { isTaken: skip.isTaken, reward, text })}
            />
          {/if}
        </p>
      </li>
    {/each}
  </ul>
  <h3 class="eyebrow">{t('malatro.terms.in-force')}</h3>
  <ul>
    {#each terms as { name, text, art }, place (place)}
      <li>
        <Medal {art} />
        <p><strong>{say(name)}</strong> <RuleText {text} /></p>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.7rem 1rem;
  }

  li {
    display: grid;
    grid-template-columns: 2.8rem minmax(0, 1fr);
    gap: 0.6rem;
    align-items: start;
    font-size: 0.92rem;
    line-height: 1.2;
  }

  strong {
    display: block;
    font: 700 1.05rem var(--display-font);
  }
</style>
