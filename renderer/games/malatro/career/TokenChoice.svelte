<!-- @component Radio buttons drawn as pictures, over the name and text of the one chosen. -->
<script lang="ts" generics="Id extends string | number">
  import type { Description } from '../../../../shared/games/malatro/pieces.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import type { Phrase } from '../../../../shared/words/messages.ts';
  import Glyph from '../../../ui/Glyph.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { paragraph, sentence } from '../../../words/common.ts';

  interface Props {
    label: string;
    /** A `lock` is the feat that would unlock it. */
    tokens: readonly (Omit<Description, 'id'> & { id: Id; lock: Phrase | null; isWon?: boolean })[];
    value: Id;
    /** A sentence after the chosen one's text. */
    aside?: string;
  }

  let { label, tokens, value = $bindable(), aside }: Props = $props();
  const group = $props.id();

  const chosen = $derived(tokens.find(({ id }) => id === value));
</script>

<fieldset class="radios">
  <legend class="eyebrow">{label}</legend>
  <div class="tokens" style:--columns={Math.ceil(tokens.length / 2)}>
    {#each tokens as { id, name, art, lock, isWon } (id)}
      {const title = $derived(
        lock || isWon ? t(lock ? 'career.locked' : 'career.won', { name }) : say(name),
      )}
      <label class={{ locked: lock }} {title}>
        <Icon name={art} />
        {#if lock || isWon}<span class="padlock"><Glyph name={lock ? 'lock' : 'tick'} /></span>{/if}
        <input
          type="radio"
          name={group}
          aria-label={title}
          aria-describedby={id === value ? `${group}-note` : undefined}
          checked={id === value}
          onchange={() => (value = id)}
        />
      </label>
    {/each}
  </div>
  <p class="caption" id="{group}-note">
    {#if chosen?.lock}
      <b class="lock">{t('career.is-locked', { name: chosen.name, feat: chosen.lock })}</b>
    {:else if chosen}
      <b>{sentence(say(chosen.name))}</b>
    {/if}
    {#if chosen}{paragraph(sentence(say(chosen.text)), aside)}{/if}
  </p>
</fieldset>

<style>
  .tokens {
    display: grid;
    grid-template: repeat(2, 2rem) / repeat(var(--columns), minmax(0, 1fr));
    gap: 0.2rem;
  }

  label {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.2rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
  }

  label:not(:hover, :has(:checked)) {
    background: var(--paper-sunk);
  }

  label > :global(svg) {
    width: 100%;
    height: 100%;
  }

  .locked {
    border-style: dashed;
  }

  .locked > :global(svg) {
    opacity: 0.35;
  }

  .padlock {
    position: absolute;
    right: 0;
    bottom: 0;
    display: flex;
    font-size: 0.75rem;
  }

  /* Room for the longest text, so that the pictures stay put under the pointer. */
  p {
    min-height: 4lh;
    margin-top: 0.3rem;
    line-height: 1.2;
  }

  b {
    color: var(--ink);
  }

  .lock {
    color: var(--bad);
  }
</style>
