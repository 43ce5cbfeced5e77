<!-- @component A card of the deck, with its enhancement and what the boss has done to it. -->
<script lang="ts">
  import type { Face, HandCard } from '../../../../shared/games/malatro/pieces.ts';
  import type { RunView } from '../../../../shared/games/malatro/types.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import CardBack from '../../../cards/CardBack.svelte';
  import PlayingCard from '../../../cards/PlayingCard.svelte';
  import Icon from '../../../ui/Icon.svelte';

  interface Props {
    face: Face | null;
    run: RunView | null;
    /** With a face, the card is one that only cheats or a review can show. */
    faceDown?: boolean;
    silencedBy?: HandCard['silencedBy'];
    /** Too small for the name of its enhancement. */
    isSmall?: boolean;
  }

  const { face, run, faceDown = false, silencedBy = null, isSmall = false }: Props = $props();

  const finish = $derived(face?.enhancement && run?.enhancements[face.enhancement]);
</script>

<span
  class="card"
  title={finish && t('malatro.named-text', { name: finish.name, text: finish.text })}
  aria-hidden="true"
>
  {#if face}<PlayingCard card={face.card} />{:else}<CardBack />{/if}
  {#if finish}
    <span class={['finish', finish.id]}>
      <span class="ribbon">
        <Icon name={finish.art} />{#if !isSmall}{say(finish.name)}{/if}
      </span>
    </span>
  {/if}
  {#if face && (silencedBy || faceDown)}
    <span
      class={['veil', { silenced: silencedBy }]}
      title={silencedBy && t('malatro.card.silenced-by', { cause: silencedBy })}
    >
      <span>{silencedBy ? t('malatro.card.silenced') : t('malatro.card.face-down')}</span>
    </span>
  {/if}
</span>

<style>
  .card {
    position: relative;
    display: block;
    width: var(--card-width);
    font-size: calc(var(--card-width) * 0.14);
    font-weight: 800;
    line-height: 1.4;
    white-space: nowrap;
  }

  .finish,
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    border-radius: calc(var(--card-width) * 0.075);
    color: #fff;
  }

  .finish {
    align-content: end;
    background: linear-gradient(transparent, color-mix(in srgb, var(--tint) 45%, transparent));
    box-shadow: inset 0 0 0 0.22em var(--tint);
  }

  .ribbon {
    display: grid;
    grid-template-columns: 1.25em auto;
    gap: 0.2em;
    align-items: center;
    padding: 0.15em 0.3em;
    border-radius: 0 0 0.5em 0.5em;
    background: var(--tint);
    text-align: left;
  }

  .heavy {
    --tint: #1d56b0;
  }

  .fiery {
    --tint: #c4300f;
  }

  .crystal {
    --tint: #06748a;
  }

  .anchored {
    --tint: #465365;
  }

  .gilded {
    --tint: #8f6400;
  }

  .wild {
    --tint: #8a2bb8;
  }

  .veil {
    align-content: center;
    background: rgb(60 20 80 / 0.25);
    text-align: center;
  }

  .silenced {
    background: repeating-linear-gradient(135deg, #28203066 0 0.3em, #28203033 0 0.9em);
  }

  .veil span {
    background: var(--plum);
  }

  .silenced span {
    background: var(--mult);
  }
</style>
