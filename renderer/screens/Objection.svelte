<!-- @component Says why the last thing typed or clicked came to nothing. -->
<script lang="ts">
  import { voice } from '../app/voice.svelte.ts';
  import Glyph from '../ui/Glyph.svelte';
  import Sentence from '../ui/Sentence.svelte';
</script>

<div role="alert">
  {#if voice.objection}
    {#key voice.objection.id}
      <p><Glyph name="warning" /><span><Sentence text={voice.objection.text} /></span></p>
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
