<!-- @component What a joker or charm does, shown while the button before it is pointed at. -->
<script lang="ts">
  import type { Description, JokerView } from '../../../../shared/games/malatro/pieces.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import RuleText from '../art/RuleText.svelte';
  import FinishNote from '../art/FinishNote.svelte';
  import { gainList } from '../words/names.ts';

  interface Props {
    piece: Description & Partial<Pick<JokerView, 'finishing' | 'now'>>;
    kind: string;
    /** It stays up after a tap, as a finger cannot hover. */
    isPinned?: boolean;
    opensLeft: boolean;
  }

  const { piece, kind, isPinned = false, opensLeft }: Props = $props();
</script>

<p class={['plaque', 'note', { pinned: isPinned, left: opensLeft }]} aria-hidden="true">
  <span><strong>{say(piece.name)}</strong> <span class="label">{kind}</span></span>
  <span><RuleText text={piece.text} /></span>
  {#if piece.finishing}<FinishNote finish={piece.finishing} />{/if}
  {#if piece.now}<b>{t('malatro.row.now', { gains: gainList(piece.now) })}</b>{/if}
</p>

<style>
  p.note {
    position: absolute;
    top: calc(100% + var(--unit));
    left: 0;
    z-index: 46;
    display: none;
    gap: 0.25em;
    width: calc(var(--unit) * 42);
    padding: 0.6em 0.8em;
    border-color: var(--brass);
    box-shadow: var(--shadow-panel);
    pointer-events: none;
  }

  p.left {
    right: 0;
    left: auto;
  }

  :global(button:is(:hover, :focus-visible):not(:active)) + p.note,
  p.pinned {
    display: grid;
  }

  strong {
    margin-right: 0.3em;
    font: 700 1.15em var(--display-font);
  }

  b {
    color: var(--brass-bright);
  }
</style>
