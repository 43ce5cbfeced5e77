<!-- @component What a joker's finish is and does. -->
<script lang="ts">
  import type { Description } from '../../../../shared/games/malatro/pieces.ts';
  import { phrase } from '../../../../shared/words/messages.ts';
  import RuleText from './RuleText.svelte';

  const { finish }: { finish: Description } = $props();
</script>

<span>
  <RuleText text={phrase('malatro.row.finish', { name: finish.name, text: finish.text })} />
</span>

<style>
  span {
    color: #b8f3ff;
  }
</style>
