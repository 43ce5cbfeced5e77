<script lang="ts">
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import ScoreSheet from './ScoreSheet.svelte';

  const { view }: { view: View } = $props();
</script>

<ScoreSheet {view} isFinal />
