<!-- @component A medal, 1em across: brass once it has been earned. -->
<script lang="ts">
  import { isEarned, type MedalProgress } from '../../shared/medals.ts';
  import Icon from './Icon.svelte';

  const { medal }: { medal: MedalProgress } = $props();
</script>

<span class={{ earned: isEarned(medal) }}><Icon name={medal.icon} /></span>

<style>
  span {
    display: grid;
    flex: none;
    width: 1em;
    height: 1em;
    padding: 0.16em;
    border: 2px dashed var(--edge);
    border-radius: 50%;
    color: var(--edge);
  }

  .earned {
    border: 2px solid var(--brass-ink);
    background: radial-gradient(circle at 35% 25%, var(--brass-bright), var(--brass) 70%);
    color: var(--brass-ink);
  }
</style>
