<!-- @component The card of a joker or an item, `--card-width` wide. -->
<script lang="ts">
  import type { Description, Family, Rarity } from '../../../../shared/games/malatro/pieces.ts';
  import { say } from '../../../../shared/words/index.ts';
  import Icon from '../../../ui/Icon.svelte';

  const GEMS: Record<Rarity, number> = { common: 1, uncommon: 2, rare: 3 };
  const SHADES = 7;
  const DEGREES_A_SHADE = 10;

  interface Props {
    piece: Pick<Description, 'id' | 'name' | 'art'> &
      ({ family: Family; rarity: Rarity } | { kind: 'level' | 'change' });
    /** Leave it off where the name is written beside the card. */
    named?: boolean;
  }

  const { piece, named = false }: Props = $props();

  const rarity = $derived('rarity' in piece ? piece.rarity : null);
  /** Each piece of a family has a shade of its own, which its id settles. */
  const shift = $derived.by(() => {
    const seed = piece.id.replace(/\b\w/g, (first) => first.toUpperCase()).replaceAll('-', ' ');
    const sum = [...seed].reduce((total, letter) => total + letter.charCodeAt(0), 0);
    return ((sum % SHADES) - (SHADES - 1) / 2) * DEGREES_A_SHADE;
  });
</script>

<span
  class={['piece', rarity, 'family' in piece ? piece.family : piece.kind]}
  style:--shift={shift}
  aria-hidden="true"
>
  <span class="picture">
    <span class="icon shadow"><Icon name={piece.art} /></span>
    <span class="icon"><Icon name={piece.art} /></span>
  </span>
  {#if named}<span class="name">{say(piece.name)}</span>{/if}
  <span class="gems">
    {#each { length: rarity ? GEMS[rarity] : 0 }, gem (gem)}<i></i>{/each}
  </span>
</span>

<style>
  .piece {
    --tone: calc(var(--hue) + var(--shift));
    --line: rgb(255 255 255 / 0.13);
    --frame: linear-gradient(#fffcf3, #e9dcc0);
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    width: 10em;
    height: 14em;
    padding: 0.5em;
    border-radius: 0.8em;
    background: var(--frame);
    box-shadow: 0 0.3em 0.5em rgb(0 0 0 / 0.45);
    font-size: calc(var(--card-width) / 10);
  }

  .uncommon {
    --frame: linear-gradient(135deg, #d9fff6, #6fd9cb 35%, #eafffb 55%, #5cc4d6);
  }

  .rare {
    --frame: linear-gradient(135deg, #fff2b8, #e8a92e 30%, #fff6cf 52%, #e09a1f 80%, #ffe58a);
    box-shadow: 0 0 1.2em rgb(255 205 90 / 0.7);
  }

  .picture {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    border-radius: 0.45em;
    background:
      var(--pattern),
      radial-gradient(circle, oklch(0.68 0.19 var(--tone)), oklch(0.33 0.13 var(--tone)) 95%);
    box-shadow: inset 0 0 0 0.12em rgb(0 0 0 / 0.5);
  }

  .icon {
    position: relative;
    grid-area: 1 / 1;
    width: 7.4em;
    color: #fffaea;
  }

  .shadow {
    color: oklch(0.22 0.09 var(--tone));
    translate: 0.2em 0.3em;
  }

  .name {
    display: grid;
    place-items: center;
    height: 2.05em;
    margin-bottom: -0.2em;
    color: #24102f;
    font: 750 1.42em / 0.95 var(--display-font);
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

  .flat {
    --hue: 25;
    --pattern: repeating-linear-gradient(90deg, var(--line) 0 1em, transparent 0 2em);
  }

  .suit-or-rank {
    --hue: 255;
    --pattern: repeating-conic-gradient(from 45deg, var(--line) 0 25%, transparent 0 50%) center /
      3em 3em;
  }

  .combination {
    --hue: 175;
    --pattern: repeating-linear-gradient(135deg, var(--line) 0 0.7em, transparent 0 1.4em);
  }

  .multiplying {
    --hue: 355;
    --pattern: repeating-conic-gradient(var(--line) 0 12deg, transparent 0 24deg);
  }

  .held {
    --hue: 215;
    --pattern: radial-gradient(circle at top, transparent 50%, var(--line) 0 70%, transparent 0) 0
      0 / 1.8em 1.4em;
  }

  .growing {
    --hue: 140;
    --pattern: conic-gradient(from 150deg at top, var(--line) 60deg, transparent 0) 0 0 / 1.8em
      1.6em;
  }

  .repeating {
    --hue: 50;
    --pattern: repeating-radial-gradient(circle, var(--line) 0 0.6em, transparent 0 1.2em);
  }

  .money {
    --hue: 85;
    --pattern: radial-gradient(var(--line) 45%, transparent 0) center / 1.8em 1.8em;
  }

  .rule {
    --hue: 300;
    --pattern: repeating-conic-gradient(var(--line) 0 25%, transparent 0 50%) center / 3em 3em;
  }

  .copying {
    --hue: 325;
    --pattern: linear-gradient(90deg, rgb(255 255 255 / 0.22) 50%, transparent 0);
  }

  .level {
    --hue: 275;
    --frame: linear-gradient(#c9d3ff, #7f8fe8);
    --pattern: radial-gradient(#fff8 8%, transparent 12%) center / 2.2em 2.2em;
  }

  .change {
    --hue: 60;
    --frame: linear-gradient(#f3cfa0, #b9793a);
    --pattern: repeating-linear-gradient(var(--line) 0 0.25em, transparent 0 1.1em);
  }
</style>
