<!-- @component The card of a joker or any other piece, `--card-width` wide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Description, Family, Rarity } from '../../../../shared/games/malatro/pieces.ts';
  import { say } from '../../../../shared/words/index.ts';
  import Icon from '../../../ui/Icon.svelte';
  import './pieces.css';

  const GEMS: Record<Rarity, number> = { common: 1, uncommon: 2, rare: 3, legendary: 4 };
  const SHADES = 7;
  const DEGREES_A_SHADE = 10;

  type Kind = 'level' | 'change' | 'charm' | 'pack' | 'permit' | 'reward';

  interface Props {
    piece: Pick<Description, 'id' | 'name' | 'art'> &
      ({ family: Family; rarity: Rarity; finishing?: Description | null } | { kind: Kind });
    /** Leave it off where the name is written beside the card. */
    named?: boolean;
    /** Lies on the foot of the picture. */
    children?: Snippet;
  }

  const { piece, named = false, children }: Props = $props();

  const finish = $derived('rarity' in piece ? piece.finishing : null);
  const rarity = $derived('rarity' in piece ? piece.rarity : null);
  const longestWord = $derived(
    Math.max(
      ...say(piece.name)
        .split(' ')
        .map(({ length }) => length),
    ),
  );
  /** Each piece of a family has a shade of its own, which its id settles. */
  const shift = $derived.by(() => {
    const seed = piece.id.replace(/\b\w/g, (first) => first.toUpperCase()).replaceAll('-', ' ');
    const sum = [...seed].reduce((total, letter) => total + letter.charCodeAt(0), 0);
    return ((sum % SHADES) - (SHADES - 1) / 2) * DEGREES_A_SHADE;
  });
</script>

<span
  class="piece"
  data-look={'family' in piece ? piece.family : piece.kind}
  data-rarity={rarity}
  data-finish={finish?.id}
  data-piece={piece.id}
  style:--shift={shift}
  aria-hidden="true"
>
  <span class="picture">
    <span class="icon shadow"><Icon name={piece.art} /></span>
    <span class="icon"><Icon name={piece.art} /></span>
    {#if children}<span class="foot">{@render children()}</span>{/if}
  </span>
  {#if named}<span class="name" style:--letters={longestWord}>{say(piece.name)}</span>{/if}
  <span class="gems">
    {#each { length: rarity ? GEMS[rarity] : 0 }, gem (gem)}<i></i>{/each}
  </span>
  {#if finish}<span class="seal"><Icon name={finish.art} /></span>{/if}
</span>

<style>
  .piece {
    --tone: calc(var(--hue) + var(--shift));
    --line: rgb(255 255 255 / 0.13);
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    width: 10em;
    height: 14em;
    padding: var(--rim, 0.5em);
    border-radius: var(--corners, 0.8em);
    background: var(--frame);
    box-shadow: var(--aura, 0 0.3em 0.5em rgb(0 0 0 / 0.45));
    font-size: calc(var(--card-width) / 10);
  }

  .picture {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    border-radius: var(--window, 0.45em);
    background:
      var(--sheen, none), var(--pattern),
      var(
        --ground,
        radial-gradient(circle, oklch(0.68 0.19 var(--tone)), oklch(0.33 0.13 var(--tone)) 95%)
      );
    box-shadow: inset 0 0 0 0.12em rgb(0 0 0 / 0.5);
  }

  .icon {
    position: relative;
    grid-area: 1 / 1;
    width: var(--icon-size, 7.4em);
    color: var(--icon-colour, #fffaea);
  }

  .shadow {
    color: var(--icon-shadow, oklch(0.22 0.09 var(--tone)));
    translate: var(--shadow-fall, 0.2em 0.3em);
  }

  .name {
    display: grid;
    place-items: center;
    height: 2.05em;
    margin-bottom: -0.2em;
    color: var(--name-colour, #24102f);
    font: 750 min(1.42em, 15em / var(--letters)) / 0.95 var(--display-font);
    text-align: center;
  }

  .gems {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    gap: 0.55em;
    justify-content: center;
  }

  i {
    width: 0.95em;
    height: 0.95em;
    border: 0.14em solid #24102f;
    background: var(--frame);
    rotate: 45deg;
  }

  .foot {
    position: absolute;
    inset: auto -0.7em 0.25em;
  }

  .seal {
    position: absolute;
    top: -0.6em;
    right: -0.6em;
    width: 3.5em;
    padding: 0.4em;
    border: 0.2em solid #fff;
    border-radius: 50%;
    background: var(--seal);
    box-shadow: 0 0.15em 0.4em rgb(0 0 0 / 0.6);
    color: #fff;
  }
</style>
