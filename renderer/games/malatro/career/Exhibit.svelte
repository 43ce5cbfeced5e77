<!-- @component One thing in the Collection: its picture, its text and the player's figures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Description } from '../../../../shared/games/malatro/pieces.ts';
  import { say } from '../../../../shared/words/index.ts';
  import RuleText from '../art/RuleText.svelte';

  interface Props {
    piece: Description;
    /** A line each. Those that do not apply are left out. */
    figures: (string | null | undefined)[];
    children: Snippet;
  }

  const { piece, figures, children }: Props = $props();
</script>

<li>
  {@render children()}
  <div>
    <h3>{say(piece.name)}</h3>
    <p class="text"><RuleText text={piece.text} /></p>
    {#each figures.filter(Boolean) as line (line)}<p class="caption">{line}</p>{/each}
  </div>
</li>

<style>
  li {
    display: flex;
    gap: 0.7rem;
    padding: 0.55rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper-sunk);
    line-height: 1.2;
  }

  div {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }

  h3 {
    font-size: 1.05rem;
  }

  .text {
    flex: 1;
    margin-block: 0.15rem 0.3rem;
    font-size: 0.92rem;
  }

  .caption {
    font-weight: 650;
  }
</style>
