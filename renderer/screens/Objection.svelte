<!-- @component Says why the last thing typed or clicked came to nothing. -->
<script lang="ts">
  import type { Refusal } from '../../shared/table.ts';
  import { currentGame } from '../app/actions.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { roomOf } from '../games/index.ts';
  import Glyph from '../ui/Glyph.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { TABLE_REFUSALS } from '../words/table.ts';

  function explain(why: string | Refusal): string {
    if (typeof why === 'string') return why;
    if (why.by === 'table') return TABLE_REFUSALS[why.code];
    return roomOf(currentGame()).words.refusal(why.refusal);
  }
</script>

<div role="alert">
  {#if voice.objection}
    {#key voice.objection.id}
      <p><Glyph name="warning" /><span><Sentence text={explain(voice.objection.why)} /></span></p>
    {/key}
  {/if}
</div>

<style>
  p {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    color: #ffc9a8;
    font-weight: 650;
    line-height: 1.2;
    animation: arrive var(--quick) var(--ease);
  }
</style>
